-- Written by SpriteStage. Each export replaces this file. It loads its pictures from its own folder.

local sheet = DATA

local folder = debug.getinfo(1, "S").source:match("^@(.*/)") or ""
local images, clips = {}, {}
for page, file in ipairs(sheet.pages) do
  images[page] = love.graphics.newImage(folder .. file)
  images[page]:setFilter("nearest")
end
for _, frame in ipairs(sheet.frames) do
  local x, y, width, height = unpack(frame.area)
  frame.quad = love.graphics.newQuad(x, y, width, height, images[frame.page]:getDimensions())
end
for _, clip in ipairs(sheet.clips) do clips[clip.name] = clip end

-- A sprite stands on its pivot at x and y. Set flip to face the other way, and scale to enlarge it.
-- Give it onMark(name, value), onMarkEnd(name, value) for when a span is over, and onFinished(clip).
local Sprite = { scale = 1, flip = false, index = 1, elapsed = 0 }
Sprite.__index = Sprite

function sheet.new(x, y)
  return setmetatable({ x = x or 0, y = y or 0, spans = {} }, Sprite)
end

local function stepOf(self)
  return self.clip and clips[self.clip].steps[self.index]
end

local function frameOf(self)
  return sheet.frames[self.clip and stepOf(self).frame or 1]
end

local function endSpans(self, all)
  local ended, open = {}, {}
  for _, span in ipairs(self.spans) do
    span.lasts = span.lasts - 1
    table.insert((all or span.lasts == 0) and ended or open, span)
  end
  self.spans = open
  for _, span in ipairs(ended) do
    if self.onMarkEnd then self.onMarkEnd(span.name, span.value) end
  end
end

local function fireMarks(self)
  self.justStarted = false
  endSpans(self, false)
  for _, mark in ipairs(stepOf(self).marks or {}) do
    if self.justStarted then return end
    if mark.lasts then table.insert(self.spans, { name = mark.name, value = mark.value, lasts = mark.lasts }) end
    if self.onMark then self.onMark(mark.name, mark.value) end
  end
end

local function finish(self, clip)
  local leftOver = self.elapsed
  self.playing = false
  endSpans(self, true)
  if self.onFinished then self.onFinished(clip.name) end
  if not clip.next or self.playing then return end
  self:play(clip.next)
  self.elapsed = leftOver
  fireMarks(self)
end

-- Starts a clip, unless it is playing already. Its first step's marks fire on the next update.
function Sprite:play(name, restart)
  if not clips[name] then error("The sheet has no clip named " .. tostring(name), 2) end
  if name == self.clip and self.playing and not restart then return end
  self.clip, self.index, self.elapsed, self.playing, self.justStarted = name, 1, 0, true, true
  endSpans(self, true)
end

-- However late an update comes, it loses no mark and fires none twice.
function Sprite:update(seconds)
  self.elapsed = self.elapsed + seconds * 1000
  if self.justStarted then fireMarks(self) end
  -- The margin makes up for rounding. A listener that calls play() ends the loop.
  while self.playing and not self.justStarted and self.elapsed + 1e-4 >= stepOf(self).ms do
    local clip = clips[self.clip]
    self.elapsed = self.elapsed - stepOf(self).ms
    local index = self.index < #clip.steps and self.index + 1 or clip.loopFrom
    if index then
      self.index = index
      fireMarks(self)
    else
      finish(self, clip)
    end
  end
end

function Sprite:draw()
  local frame = frameOf(self)
  local scaleX = self.flip and -self.scale or self.scale
  love.graphics.draw(images[frame.page], frame.quad, self.x, self.y, 0, scaleX, self.scale, unpack(frame.origin))
end

-- The boxes that are on, in the world.
function Sprite:boxes()
  local boxes = {}
  for i, box in ipairs(frameOf(self).boxes or {}) do
    local left = self.flip and -box.x - box.width or box.x
    boxes[i] = {
      name = box.name, value = box.value,
      x = self.x + left * self.scale, y = self.y + box.y * self.scale,
      width = box.width * self.scale, height = box.height * self.scale,
    }
  end
  return boxes
end

-- The points that are on, in the world. An angle is in degrees, clockwise from pointing right.
function Sprite:points()
  local points = {}
  for i, point in ipairs(frameOf(self).points or {}) do
    points[i] = {
      name = point.name, behind = point.behind, angle = self.flip and 180 - point.angle or point.angle,
      x = self.x + (self.flip and -point.x or point.x) * self.scale, y = self.y + point.y * self.scale,
    }
  end
  return points
end

return sheet
