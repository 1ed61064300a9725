local Game = require("gridwright.game")
local Handle = require("gridwright.handle")
local Search = require("gridwright.search")
local words = require("gridwright.words")

---An exported pack. Its games outlive it.
---@class gridwright.Pack
---@field handle integer For raw requests.
---@field id string
---@field title? string
---@field levels gridwright.Level[]
---@field private owned gridwright.Handle
local Pack = {}
Pack.__index = Pack

---@param host userdata
---@param pack table The reply's value.
---@return gridwright.Pack
function Pack.wrap(host, pack)
  pack.owned = Handle.new(host, pack.handle)
  for position, level in ipairs(pack.levels) do
    level.index = position - 1
  end
  return setmetatable(pack, Pack)
end

---@param level integer From 0.
---@param seed gridwright.Seed
---@param disguises? gridwright.Seed[]
---@return gridwright.Game?
---@return string? message
---@return gridwright.Failure? failure
function Pack:start(level, seed, disguises)
  return self:begin_start(level, seed, disguises):finish()
end

---@param level integer From 0.
---@param seed gridwright.Seed
---@param disguises? gridwright.Seed[]
---@return gridwright.Search
function Pack:begin_start(level, seed, disguises)
  local further_seeds = words.list(disguises or {}, words.seed)
  local reply = self.owned:send("start", words.integer(level), words.seed(seed), further_seeds)
  return Search.new(self.owned, reply, Game.wrap)
end

---@param record string
---@param level? integer From 0. Without it, the record's id decides.
---@return gridwright.Game?
---@return string? message
---@return gridwright.Failure? failure
function Pack:restore(record, level)
  return self:begin_restore(record, level):finish()
end

---@param record string
---@param level? integer From 0. Without it, the record's id decides.
---@return gridwright.Search
function Pack:begin_restore(record, level)
  local reply = self.owned:send("restore", level and words.integer(level) or "-", words.text(record))
  return Search.new(self.owned, reply, Game.wrap)
end

---Frees it now, as the collector would later.
---@return boolean was_there
function Pack:free()
  return self.owned:free()
end

return Pack
