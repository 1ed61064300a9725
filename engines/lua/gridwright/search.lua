local Handle = require("gridwright.handle")
local request = require("gridwright.request")

---A request that goes on across frames. One that is collected is given up.
---@class gridwright.Search
---@field private subject gridwright.Handle The game or pack, which must not be collected meanwhile.
---@field private pending? gridwright.Handle
---@field private reply gridwright.Reply
---@field private wrap? fun(host: userdata, value: any): any
local Search = {}
Search.__index = Search

---@param subject gridwright.Handle
---@param reply gridwright.Reply The request's first reply.
---@param wrap? fun(host: userdata, value: any): any Makes an object of the result.
---@return gridwright.Search
function Search.new(subject, reply, wrap)
  local search = setmetatable({ subject = subject, wrap = wrap }, Search)
  if reply.pending then
    search.pending = Handle.new(subject.host, reply.pending)
  else
    search:conclude(reply)
  end
  return search
end

---A game is wrapped at once, so that it is collected even if nobody asks for it.
---@private
---@param reply gridwright.Reply
function Search:conclude(reply)
  if self.wrap and reply.ok then
    reply.ok = self.wrap(self.subject.host, reply.ok)
  end
  self.pending, self.reply = nil, reply
end

---@return boolean
function Search:is_done()
  return self.pending == nil
end

---Spends one budget of steps. Call it once a frame.
---@return boolean is_done
function Search:resume()
  if self.pending then
    local reply = self.pending:send("resume")
    if not reply.pending then
      self:conclude(reply)
    end
  end
  return self:is_done()
end

---Runs what is left of the search, and gives what the blocking form would have given.
---@return any
---@return string? message
---@return gridwright.Failure? failure
function Search:finish()
  repeat until self:resume()
  return request.result(self.reply)
end

---Gives it up, unless it is done. Its result is then the error `stale-handle`.
function Search:cancel()
  if self.pending then
    self.pending:free()
    self:resume()
  end
end

return Search
