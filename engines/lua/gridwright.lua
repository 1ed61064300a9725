-- Gridwright's runtime for Lua 5.1 and LuaJIT.
local core = require("gridwright.core")
local Host = require("gridwright.host")

-- Later versions of the interface only add to this one.
local INTERFACE = 1
if core.version < INTERFACE then
  error(("gridwright.core has interface %d, but this package needs %d"):format(core.version, INTERFACE))
end

local gridwright = {
  open = Host.open,
  actions = require("gridwright.actions"),
  decode = core.decode,
}

---What a snapshot has at a row and a column, both from 0, or nil off the board.
---@param snapshot gridwright.Snapshot
---@param row integer
---@param col integer
---@return gridwright.CellState?
function gridwright.cell_at(snapshot, row, col)
  if col < 0 or col >= snapshot.cols then
    return nil
  end
  return snapshot.cells[row * snapshot.cols + col + 1]
end

return gridwright
