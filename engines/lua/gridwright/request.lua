-- Sends requests, and gives their replies in Lua's way: a value, or else nil, a message and the details.
local core = require("gridwright.core")

local request = {}

---@class gridwright.Reply
---@field ok? any
---@field pending? integer
---@field refused? gridwright.Failure
---@field error? gridwright.Failure

---@param host userdata
---@param ... string The request's words.
---@return gridwright.Reply
function request.send(host, ...)
  return core.decode(core.call(host, table.concat({ ... }, " ")))
end

---@param reply gridwright.Reply
---@return any
---@return string? message
---@return gridwright.Failure? failure
function request.result(reply)
  local failure = reply.refused or reply.error
  if failure then
    failure.is_refusal = reply.refused ~= nil
    return nil, failure.message, failure
  end
  return reply.ok
end

---@param host userdata
---@param ... string
---@return any
---@return string? message
---@return gridwright.Failure? failure
function request.ask(host, ...)
  return request.result(request.send(host, ...))
end

return request
