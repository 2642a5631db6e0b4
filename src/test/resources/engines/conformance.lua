-- Plays script.txt with art/hero.lua, and writes answers.json and drawn.png. See Conformance.java.
-- LÖVE reads no JSON, so the script has a line for each run, with its fields in hexadecimal.
local hero = require("art.hero")

local function json(value)
  if type(value) == "string" then
    return '"' .. value:gsub('[%c"\\]', function(c) return ("\\u%04x"):format(c:byte()) end) .. '"'
  elseif type(value) ~= "table" then
    return tostring(value)
  end
  local items, isList = {}, value[1] ~= nil or next(value) == nil
  for key, item in (isList and ipairs or pairs)(value) do
    table.insert(items, (isList and "" or json(key) .. ":") .. json(item))
  end
  return (isList and "[%s]" or "{%s}"):format(table.concat(items, ","))
end

local function play(line)
  local fields = {}
  for hex in line:gmatch("(%x*),") do table.insert(fields, love.data.decode("string", "hex", hex)) end
  local clip, flip, tickMs, ticks, cutAt, cutOn, x, y = unpack(fields)
  local sprite, events = hero.new(tonumber(x), tonumber(y)), {}
  sprite.flip = flip == "true"
  function sprite.onMark(name, value)
    table.insert(events, { "mark", name, value })
    if name == cutOn then sprite:play("idle", true) end
  end
  function sprite.onMarkEnd(name, value) table.insert(events, { "end", name, value }) end
  function sprite.onFinished(name) table.insert(events, { "finished", name }) end
  sprite:play(clip)
  for tick = 0, ticks - 1 do
    if tick == tonumber(cutAt) then sprite:play("idle", true) end
    if sprite.clip == "idle" then sprite:play("idle") end
    sprite:update(tickMs / 1000)
  end
  sprite:draw()
  return { clip = sprite.clip, events = events, boxes = sprite:boxes(), points = sprite:points() }
end

local function save(name, bytes)
  local file = assert(io.open(name, "wb"))
  file:write(bytes)
  file:close()
end

local lines = io.lines("script.txt")
local canvas = love.graphics.newCanvas(lines():match("(%d+) (%d+)"))
local answers = {}
canvas:renderTo(function()
  love.graphics.clear(0, 0, 0, 1)
  for line in lines do table.insert(answers, play(line)) end
end)
save("answers.json", json(answers))
save("drawn.png", canvas:newImageData():encode("png"):getString())
love.event.quit()
