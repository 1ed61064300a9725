-- Where the cells are in the window. One cell's room is left round the board, for paths that go outside.
local layout = { WIDTH = 560, HEIGHT = 600, HEADER = 40 }

---@param snapshot gridwright.Snapshot
function layout.cell_size(snapshot)
  return layout.WIDTH / (math.max(snapshot.rows, snapshot.cols) + 2)
end

---@param snapshot gridwright.Snapshot
---@param cell gridwright.Cell
function layout.centre(snapshot, cell)
  local size = layout.cell_size(snapshot)
  return (cell[2] + 1.5) * size, (cell[1] + 1.5) * size + layout.HEADER
end

---@param snapshot gridwright.Snapshot
---@param x number
---@param y number
---@return gridwright.Cell
function layout.cell_under(snapshot, x, y)
  local size = layout.cell_size(snapshot)
  return { math.floor((y - layout.HEADER) / size) - 1, math.floor(x / size) - 1 }
end

return layout
