-- Replays a transcript on one host, compares each reply byte for byte, and decodes it.
local gridwright = require("gridwright")

local file = assert(io.open(arg[1], "rb"))
local transcript = file:read("*a")
file:close()

local host = assert(gridwright.open())
local count = 0
for request, expected in transcript:gmatch("([^\30]*)\30([^\30]*)\30") do
  local reply = host:call(request)
  if reply ~= expected then
    error(("request %d, %s\ngave %s\nnot  %s"):format(count, request:sub(1, 80), reply, expected))
  end
  assert(next(gridwright.decode(reply)), reply)
  count = count + 1
end
assert(count > 0 and count * 2 == select(2, transcript:gsub("\30", "")), "the transcript was not read in full")
print(count .. " replies match")
