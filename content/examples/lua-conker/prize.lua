-- A reason to cross the lawn. `kind` is 'heart' or 'fire'.
prize = class()

local LIFE = 9
local icons = { heart = emoji('heart', 18), fire = emoji('fire', 20) }

function prize:new(kind, x, y)
  make_entity(self)
  self.kind, self.x, self.y, self.age = kind, x, y, 0
  ring(x, y, 30, yellow)
end

function prize:update(dt)
  self.age = self.age + dt
  local taker = now.player
  if self.age > LIFE or taker.hearts == 0 then return self:kill() end
  if math.distance(self.x, self.y, taker.x, taker.y) > 18 then return end

  if self.kind == 'heart' then
    taker:heal()
  else
    now.conker:blaze()
  end
  sound_play(sounds.prize)
  sparks(self.x, self.y, yellow, 12)
  self:kill()
end

function prize:draw()
  if self.age > LIFE - 2 and time % 0.2 < 0.08 then return end
  layer_image(game, icons[self.kind], self.x, self.y + 2 * math.sin(5 * time))
end
