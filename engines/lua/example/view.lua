-- Draws a link level.
local gridwright = require("gridwright")
local layout = require("layout")

local view = {}

local COLOURS = {
  { 0.91, 0.36, 0.33 }, { 0.96, 0.63, 0.26 }, { 0.93, 0.84, 0.35 }, { 0.47, 0.78, 0.42 },
  { 0.33, 0.78, 0.78 }, { 0.42, 0.60, 0.93 }, { 0.70, 0.53, 0.91 }, { 0.94, 0.58, 0.76 },
}
local LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

local function square(mode, snapshot, cell)
  local x, y = layout.centre(snapshot, cell)
  local side = layout.cell_size(snapshot) - 6
  love.graphics.rectangle(mode, x - side / 2, y - side / 2, side, side, 8)
end

local function draw_tile(snapshot, cell, tile)
  love.graphics.setColor(COLOURS[tile % #COLOURS + 1])
  square("fill", snapshot, cell)
  local x, y = layout.centre(snapshot, cell)
  love.graphics.setColor(0.1, 0.1, 0.15)
  love.graphics.printf(LETTERS:sub(tile + 1, tile + 1), x - 20, y - 12, 40, "center")
end

---@param snapshot gridwright.Snapshot
function view.board(snapshot)
  for row = 0, snapshot.rows - 1 do
    for col = 0, snapshot.cols - 1 do
      local piece = assert(gridwright.cell_at(snapshot, row, col)).piece
      if piece and piece.type == "tile" then
        draw_tile(snapshot, { row, col }, piece.tile)
      else
        love.graphics.setColor(1, 1, 1, piece and 0.4 or 0.05)
        square("fill", snapshot, { row, col })
      end
    end
  end
end

---@param snapshot gridwright.Snapshot
---@param cells gridwright.Cell[]
function view.outlines(snapshot, cells)
  love.graphics.setColor(1, 1, 1)
  for _, cell in ipairs(cells) do
    square("line", snapshot, cell)
  end
end

---@param snapshot gridwright.Snapshot
---@param path gridwright.Cell[]
---@param opacity number
function view.path(snapshot, path, opacity)
  love.graphics.setColor(1, 1, 1, opacity)
  for index = 2, #path do
    local x, y = layout.centre(snapshot, path[index - 1])
    love.graphics.line(x, y, layout.centre(snapshot, path[index]))
  end
end

---@param text string
function view.header(text)
  love.graphics.setColor(1, 1, 1)
  love.graphics.printf(text, 0, 16, layout.WIDTH, "center")
end

return view
