-- JSON into tables. The argument is a locale whose decimal point is a comma.
local decode = require("gridwright").decode

assert(os.setlocale(arg[1], "numeric"), "the locale is missing")

local VALUES = {
  ["0"] = 0, ["-12"] = -12, ["1.25"] = 1.25, ["-0.1"] = -0.1, ["1.5E+3"] = 1500, ["25e-2"] = 0.25,
  ["9007199254740992"] = 2 ^ 53, ["1e99999999999999999999"] = math.huge, ["1" .. ("0"):rep(300)] = 1e300,
  ["true"] = true, ["false"] = false, ['""'] = "",
  [ [["\"\\\/\b\f\n\r\t\u0000"]] ] = '"\\/\b\f\n\r\t\0',
  [ [["\u0041\u00e9\u8FDE\ud83c\udc04\udbff\udfff"]] ] = "Aé连🀄\244\143\191\191",
  ['"' .. ("a\\u8fde"):rep(50000) .. '"'] = ("a连"):rep(50000),
}
for json, value in pairs(VALUES) do
  assert(decode(json) == value, json)
end

local nested = decode(' { "a" : [ 1 , null , { } , [ ] ] , "b" : null } ')
assert(nested.a[1] == 1 and nested.a[2] == nil and next(nested.a[3]) == nil and #nested.a[4] == 0 and nested.b == nil)

local DAMAGED = {
  "1 2", "1\0", "[1,]", "{1:2}", "-", "1.", "1e", "nul", ("["):rep(100000),
  [["\x"]], [["\u12g4"]], [["\ud83c"]], [["\udc04\udc04"]], [["\ud83c\u0041"]],
}
local whole = [[{"a":[1.5e3,true,"\n\ud83c\udc04"]}]]
for length = 0, #whole - 1 do
  DAMAGED[#DAMAGED + 1] = whole:sub(1, length)
end
for _, json in ipairs(DAMAGED) do
  local is_read, message = pcall(decode, json)
  assert(not is_read and message:find("bytes of JSON"), json)
end
