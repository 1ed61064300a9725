-- What a player can do. Each gives an action for Game:apply.
local words = require("gridwright.words")

local actions = {}

---@param ... string
---@return gridwright.Action
local function action(...)
  return { text = table.concat({ ... }, " ") }
end

---@param from gridwright.Cell
---@param to gridwright.Cell
function actions.link(from, to)
  return action("link", words.cell(from), words.cell(to))
end

---@param cell gridwright.Cell
---@param digit integer
function actions.digit(cell, digit)
  return action("digit", words.cell(cell), words.integer(digit))
end

---@param cell gridwright.Cell
---@param digit integer
function actions.note(cell, digit)
  return action("note", words.cell(cell), words.integer(digit))
end

---@param cell gridwright.Cell
function actions.erase(cell)
  return action("erase", words.cell(cell))
end

---@param path gridwright.Cell[]
function actions.trace(path)
  return action("trace", words.list(path, words.cell))
end

---@param cell gridwright.Cell
function actions.stone(cell)
  return action("stone", words.cell(cell))
end

function actions.shuffle() return action("shuffle") end
function actions.fill_notes() return action("fill-notes") end
function actions.teach() return action("teach") end
function actions.pass() return action("pass") end
function actions.hint() return action("hint") end
function actions.undo() return action("undo") end
function actions.restart() return action("restart") end

return actions
