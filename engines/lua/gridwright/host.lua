local core = require("gridwright.core")
local Pack = require("gridwright.pack")
local request = require("gridwright.request")
local words = require("gridwright.words")

---Holds packs, games and searches. It is closed once it and all of them have been collected.
---@class gridwright.Host
---@field private host userdata
local Host = {}
Host.__index = Host

---@return gridwright.Host?
---@return string? message
---@return gridwright.Failure? failure
function Host.open()
  local host = core.open()
  if not host then
    local message = "no host can be opened"
    return nil, message, { code = "internal", message = message, is_refusal = false }
  end
  return (setmetatable({ host = host }, Host))
end

---@param text string An export in RON.
---@return gridwright.Pack?
---@return string? message
---@return gridwright.Failure? failure
function Host:load(text)
  local value, message, failure = request.ask(self.host, "load", words.text(text))
  if not value then
    return nil, message, failure
  end
  return (Pack.wrap(self.host, value))
end

---@param record string
---@return gridwright.RecordSummary?
---@return string? message
---@return gridwright.Failure? failure
function Host:read_record(record)
  return request.ask(self.host, "read-record", words.text(record))
end

---How many steps one frame gives to a search. With 0, every search runs to its end.
---@param steps integer
---@return boolean?
---@return string? message
---@return gridwright.Failure? failure
function Host:set_budget(steps)
  return request.ask(self.host, "budget", words.integer(steps))
end

---@return gridwright.Version?
---@return string? message
---@return gridwright.Failure? failure
function Host:version()
  return request.ask(self.host, "version")
end

---Any request, as it stands.
---@param text string
---@return string json
function Host:call(text)
  return core.call(self.host, words.text(text))
end

---Frees it with all that it holds, which from then on answer with the error `stale-handle`.
function Host:close()
  core.close(self.host)
end

return Host
