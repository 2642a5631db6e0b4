
-- Follows a game's own code: lets it run for a second, and writes drawn.png.
local update, seconds = love.update, 0
function love.update(dt)
  update(dt)
  seconds = seconds + dt
  if seconds < 1 then return end
  love.graphics.captureScreenshot(function(picture)
    local file = assert(io.open("drawn.png", "wb"))
    file:write(picture:encode("png"):getString())
    file:close()
    love.event.quit()
  end)
end
