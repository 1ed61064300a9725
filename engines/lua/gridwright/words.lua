-- Turns arguments into the words of a request, and raises an error for one of the wrong type.
local words = {}

-- Beyond this, a Lua number may already have lost digits.
local MAX_EXACT = 2 ^ 53

---@param what string
---@param found any
function words.reject(what, found)
  error(("gridwright: expected %s, but found %s"):format(what, tostring(found)), 0)
end

---@param number integer
---@return string
function words.integer(number)
  if type(number) ~= "number" or number ~= math.floor(number) or math.abs(number) > MAX_EXACT then
    words.reject("a whole number up to 2^53", number)
  end
  -- `%d` can be cut to 32 bits, and tostring goes over to exponents.
  return ("%.0f"):format(number)
end

---@param seed gridwright.Seed
---@return string
function words.seed(seed)
  if type(seed) ~= "string" then
    return words.integer(seed)
  end
  if not seed:find("^[0-9]+$") then
    words.reject("a seed in decimal digits", seed)
  end
  return seed
end

---@param text string
---@return string
function words.text(text)
  if type(text) ~= "string" then
    words.reject("a string", text)
  end
  return text
end

---@param cell gridwright.Cell
---@return string
function words.cell(cell)
  if type(cell) ~= "table" or #cell ~= 2 then
    words.reject("a cell, as {row, column}", cell)
  end
  return words.integer(cell[1]) .. " " .. words.integer(cell[2])
end

---@generic T
---@param items T[]
---@param word fun(item: T): string
---@return string
function words.list(items, word)
  if type(items) ~= "table" then
    words.reject("a list", items)
  end
  local list = {}
  for index, item in ipairs(items) do
    list[index] = word(item)
  end
  return table.concat(list, " ")
end

return words
