-- Prints the points at which to click to win the example's level. Run it in the example's folder.
local gridwright = require("gridwright")
local layout = require("layout")

local file = assert(io.open("pack.ron", "rb"))
local pack = assert(assert(gridwright.open()):load(file:read("*a")))
file:close()

local game = assert(pack:start(0, 7))
local snapshot = assert(game:snapshot())
while game:status() ~= "won" do
  local link = assert(assert(game:apply(gridwright.actions.hint())).events[1].action)
  for _, cell in ipairs(link.cells) do
    print(("%.0f %.0f"):format(layout.centre(snapshot, cell)))
  end
  assert(game:apply(link))
end
