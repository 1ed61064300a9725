-- Plays the first level of pack.ron: click two tiles to link them.
local gridwright = require("gridwright")
local layout = require("layout")
local view = require("view")

local actions = gridwright.actions
local KEYS = { h = actions.hint(), s = actions.shuffle(), u = actions.undo(), r = actions.restart() }
local HELP = "H hint    S shuffle    U undo    R restart"
local SEED = 7

local game ---@type gridwright.Game
local snapshot ---@type gridwright.Snapshot
local search ---@type gridwright.Search?
local selected ---@type gridwright.Cell?
local hinted, path, path_opacity, header = {}, {}, 0, HELP

local function refresh()
  snapshot = assert(game:snapshot())
  love.window.setTitle("Gridwright: " .. snapshot.status)
end

---@param action gridwright.Action
local function begin(action)
  if search then
    search:cancel()
  end
  search, selected, hinted = game:begin_apply(action), nil, {}
end

---@param effect gridwright.Effect?
---@param message string?
local function show(effect, message)
  header = message or HELP
  for _, event in ipairs(effect and effect.events or {}) do
    if event.type == "linked" then
      path, path_opacity = event.path, 1
    elseif event.type == "suggested" then
      hinted = event.action.cells
    end
  end
  refresh()
end

function love.load()
  local host = assert(gridwright.open())
  local pack = assert(host:load((assert(love.filesystem.read("pack.ron")))))
  game = assert(pack:start(0, SEED))
  love.graphics.setBackgroundColor(0.11, 0.12, 0.17)
  love.graphics.setNewFont(20)
  love.graphics.setLineWidth(4)
  refresh()
end

function love.update(seconds)
  local allowance = assert(game:tick(seconds * 1000))
  path_opacity = math.max(0, path_opacity - seconds * 2)
  if search and search:resume() then
    show(search:finish())
    search = nil
  elseif allowance.time_left == 0 and snapshot.status == "playing" then
    refresh()
  end
end

function love.mousepressed(x, y)
  local cell = layout.cell_under(snapshot, x, y)
  local state = gridwright.cell_at(snapshot, cell[1], cell[2])
  if not (state and state.piece) then
    selected = nil
  elseif selected then
    begin(actions.link(selected, cell))
  else
    selected = cell
  end
end

function love.keypressed(key)
  if KEYS[key] then
    begin(KEYS[key])
  end
end

function love.draw()
  view.board(snapshot)
  view.outlines(snapshot, hinted)
  view.outlines(snapshot, { selected })
  view.path(snapshot, path, path_opacity)
  view.header(snapshot.status == "won" and "You have won" or header)
end
