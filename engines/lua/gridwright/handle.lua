local core = require("gridwright.core")
local request = require("gridwright.request")
local words = require("gridwright.words")

---Owns a pack, a game or a search. It keeps the host from being collected, and is freed when it is collected itself.
---@class gridwright.Handle
---@field host userdata
---@field private word string
---@field private guard userdata
local Handle = {}
Handle.__index = Handle

---@param host userdata
---@param number integer
---@return gridwright.Handle
function Handle.new(host, number)
  return setmetatable({ host = host, word = words.integer(number), guard = core.guard(host, number) }, Handle)
end

---@param name string The request's first word, which the handle follows.
---@param ... string
---@return gridwright.Reply
function Handle:send(name, ...)
  local reply = request.send(self.host, name, self.word, ...)
  -- Using self after the call keeps the collector from freeing the handle just before it.
  self.last_request = name
  return reply
end

---@param name string
---@param ... string
---@return any
---@return string? message
---@return gridwright.Failure? failure
function Handle:ask(name, ...)
  return request.result(self:send(name, ...))
end

---@return boolean was_there
function Handle:free()
  return self:ask("free") == true
end

return Handle
