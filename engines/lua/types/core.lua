---@meta gridwright.core
-- The C module, which only the Lua layer uses.

local core = {}

---The interface's version.
---@type integer
core.version = 1

---@return userdata? host
function core.open() end

---@param host userdata
function core.close(host) end

---@param host userdata
---@param request string
---@return string json
function core.call(host, request) end

---Makes a value that frees the handle when it is collected.
---@param host userdata
---@param handle integer
---@return userdata
function core.guard(host, handle) end

---@param json string
---@return any
function core.decode(json) end

return core
