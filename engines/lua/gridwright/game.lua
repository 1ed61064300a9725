local Handle = require("gridwright.handle")
local Search = require("gridwright.search")
local words = require("gridwright.words")

---A level in play.
---@class gridwright.Game
---@field handle integer For raw requests.
---@field level integer Its level's index, from 0.
---@field kind gridwright.Kind
---@field rules gridwright.Rules
---@field private owned gridwright.Handle
---@field private carried number The fraction of a millisecond that has not been ticked yet.
local Game = {}
Game.__index = Game

---@param host userdata
---@param game table The reply's value.
---@return gridwright.Game
function Game.wrap(host, game)
  game.owned, game.carried = Handle.new(host, game.handle), 0
  return setmetatable(game, Game)
end

---@param action gridwright.Action
---@return gridwright.Effect?
---@return string? message
---@return gridwright.Failure? failure
function Game:apply(action)
  return self:begin_apply(action):finish()
end

---Only a hint or a shuffle can take more than one frame.
---@param action gridwright.Action
---@return gridwright.Search
function Game:begin_apply(action)
  if type(action) ~= "table" then
    words.reject("an action", action)
  end
  return Search.new(self.owned, self.owned:send("apply", words.text(action.text)))
end

---The action that the gomoku opponent chooses, not yet applied.
---@param strength gridwright.Strength
---@param seed gridwright.Seed
---@param steps? integer
---@return gridwright.Choice?
---@return string? message
---@return gridwright.Failure? failure
function Game:opponent(strength, seed, steps)
  return self:begin_opponent(strength, seed, steps):finish()
end

---@param strength gridwright.Strength
---@param seed gridwright.Seed
---@param steps? integer
---@return gridwright.Search
function Game:begin_opponent(strength, seed, steps)
  local limit = steps and words.integer(steps) or ""
  return Search.new(self.owned, self.owned:send("opponent", words.text(strength), words.seed(seed), limit))
end

---Call it every frame. A fraction of a millisecond is carried to the next call.
---@param milliseconds number
---@return gridwright.Allowance?
---@return string? message
---@return gridwright.Failure? failure
function Game:tick(milliseconds)
  if type(milliseconds) ~= "number" or milliseconds < 0 then
    words.reject("milliseconds from 0", milliseconds)
  end
  local whole, fraction = math.modf(self.carried + milliseconds)
  local word = words.integer(whole)
  self.carried = fraction
  return self.owned:ask("tick", word)
end

---@param milliseconds integer
---@return gridwright.Allowance?
---@return string? message
---@return gridwright.Failure? failure
function Game:add_time(milliseconds)
  return self.owned:ask("add", "time", words.integer(milliseconds))
end

---@param count integer
---@return gridwright.Allowance?
---@return string? message
---@return gridwright.Failure? failure
function Game:add_hints(count)
  return self.owned:ask("add", "hints", words.integer(count))
end

---@param count integer
---@return gridwright.Allowance?
---@return string? message
---@return gridwright.Failure? failure
function Game:add_shuffles(count)
  return self.owned:ask("add", "shuffles", words.integer(count))
end

---All that there is to draw.
---@return gridwright.Snapshot?
---@return string? message
---@return gridwright.Failure? failure
function Game:snapshot()
  return self.owned:ask("snapshot")
end

---@return gridwright.Status?
---@return string? message
---@return gridwright.Failure? failure
function Game:status()
  return self.owned:ask("status")
end

---Link: every pair that can be linked now.
---@return gridwright.Cell[][]?
---@return string? message
---@return gridwright.Failure? failure
function Game:moves()
  return self.owned:ask("moves")
end

---Sudoku: its blanks and conflicts.
---@return gridwright.Judgement?
---@return string? message
---@return gridwright.Failure? failure
function Game:judge()
  return self.owned:ask("judge")
end

---The text to save.
---@return string?
---@return string? message
---@return gridwright.Failure? failure
function Game:record()
  return self.owned:ask("record")
end

---The text for a bug report.
---@return string?
---@return string? message
---@return gridwright.Failure? failure
function Game:full_record()
  return self.owned:ask("full-record")
end

---Word path: whether a cell may follow a trace.
---@param trace gridwright.Cell[]
---@param cell gridwright.Cell
---@return boolean?
---@return string? message
---@return gridwright.Failure? failure
function Game:can_extend(trace, cell)
  return self.owned:ask("can-extend", words.list(trace, words.cell), words.cell(cell))
end

---@return gridwright.Game?
---@return string? message
---@return gridwright.Failure? failure
function Game:copy()
  local value, message, failure = self.owned:ask("copy")
  if not value then
    return nil, message, failure
  end
  local copy = Game.wrap(self.owned.host, value)
  copy.carried = self.carried
  return copy
end

---Frees it now, as the collector would later.
---@return boolean was_there
function Game:free()
  return self.owned:free()
end

return Game
