-- One go at the game: everything on the lawn, the waves and the score.
round = class()

local WAVE_SECONDS, CHAIN_SECONDS, MAX_MULTIPLIER = 14, 1.2, 10
local BASS_LINE = { 0, 0, 3, 0, 1, 1, 4, 3 }

function round:new(state)
  self.state, self.score, self.chain, self.wave = state, 0, 0, 0
  self.timer, self.spring = timer_new(), spring_new()
  self.player = player(width / 2, 152)
  self.conker = conker(self.player)
  self.things, self.nests = { self.conker, self.player }, {}
  if state ~= 'playing' then return end

  local beat = 0
  timer_every(self.timer, 0.3, 'beat', function()
    play_note(sounds.bass, BASS_LINE[beat % #BASS_LINE + 1])
    beat = beat + 1
  end)
  timer_every(self.timer, 2.6, 'nest', function() self:dig_nest() end)
  timer_every(self.timer, WAVE_SECONDS, 'wave', function() self:next_wave() end)
  self:next_wave()
  self:dig_nest()
end

function round:next_wave()
  self.wave = self.wave + 1
  float_text('WAVE ' .. self.wave, width / 2, 70, fg, 3)
  -- These stretch a timer's delay, so less is faster.
  timer_set_multiplier(self.timer, 'nest', 0.93 ^ (self.wave - 1))
  timer_set_multiplier(self.timer, 'beat', 0.96 ^ (self.wave - 1))
  if self.wave == 1 then return end
  sound_play(sounds.start)
  local heals = self.player:is_hurt() and self.wave % 2 == 1
  table.insert(self.things, prize(heals and 'heart' or 'fire', self:far_spot()))
end

function round:far_spot()
  while true do
    local x = random_float(lawn.left + 24, lawn.right - 24)
    local y = random_float(lawn.top + 24, lawn.bottom - 24)
    local gap = math.distance(x, y, self.player.x, self.player.y)
    if gap > 120 then return x, y end
  end
end

-- A nest is a warning. Its bugs come out a moment later.
function round:dig_nest()
  local nest = make_entity({ size = 0 })
  nest.x, nest.y = self:far_spot()
  table.insert(self.nests, nest)
  timer_tween(self.timer, 1, nest, { size = 16 }, math.cubic_out, function()
    nest:kill()
    self:hatch(nest)
  end)
end

function round:hatch(nest)
  local wave = self.wave
  local choices = { breeds.mite, breeds.wasp, breeds.beetle }
  local weights = { 12, math.min(wave - 1, 4), math.clamp(wave - 2, 0, 2) }
  local count, haste = 3 + wave // 2, 0.92 + 0.08 * wave
  for i = 1, count do
    local breed = choices[random_weighted(weights)]
    local dx, dy = math.rotate(12, 0, 2 * math.pi * i / count)
    table.insert(self.things, bug(breed, nest.x + dx, nest.y + dy, haste))
  end
end

-- Each bug in a chain is worth more than the last, and sounds a note higher.
function round:reward(beaten)
  if self.state ~= 'playing' then return end
  self.chain = self.chain + 1
  timer_after(self.timer, CHAIN_SECONDS, 'chain', function() self.chain = 0 end)
  local multiplier = math.min(self.chain, MAX_MULTIPLIER)
  local points = 10 * multiplier * (1 + beaten.breed.armour)
  self.score = self.score + points
  play_note(sounds.knock, multiplier - 1)
  spring_pull(self.spring, 'main', 0.12)
  float_text(tostring(points), beaten.x, beaten.y - 8, yellow, 1)
end

-- How much of the time to extend the chain is left, from 1 to 0.
function round:chain_left()
  return (timer_get_time_left(self.timer, 'chain') or 0) / CHAIN_SECONDS
end

function round:lose()
  self.state, self.is_best = 'falling', self.score > best_score
  best_score = math.max(best_score, self.score)
  for _, name in ipairs({ 'beat', 'nest', 'wave' }) do
    timer_cancel(self.timer, name)
  end
  joint_destroy(self.conker.elastic)
  self.conker.collider:set_linear_damping(0.6)
  sparks(self.player.x, self.player.y, fg, 30)
  sound_play(sounds.lose)
  slow(0.1, 1.2)
  -- The wait keeps a frantic tap from skipping the score.
  timer_after(self.timer, 0.5, function() self.state = 'over' end)
end

function round:update(dt)
  timer_update(self.timer, dt)
  spring_update(self.spring, dt)
  collection_update(self.nests, dt)
  collection_update(self.things, dt)
  for _, hit in ipairs(hit_entities('conker', 'wall')) do
    sound_play(sounds.thud, math.min(1, hit.approach_speed / 300))
    sparks(hit.x, hit.y, dim, hit.approach_speed // 80)
  end
end

function round:draw()
  for _, nest in ipairs(self.nests) do
    layer_circle(ground, nest.x, nest.y, nest.size, bg)
    layer_circle_line(ground, nest.x, nest.y, 32 - nest.size, red)
  end
  for _, thing in ipairs(self.things) do
    if not thing._dead then thing:draw() end
  end
end

function round:clear()
  for _, list in ipairs({ self.things, self.nests }) do
    for _, thing in ipairs(list) do
      thing:kill()
    end
  end
  process_destroy_queue()
end
