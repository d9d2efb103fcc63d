-- Conker. All you can do is run, and the conker follows on its elastic.
require('anchor')({ width = 480, height = 270, title = 'Conker' })

require('look')
require('sounds')
require('controls')
require('effects')
require('player')
require('conker')
require('bug')
require('prize')
require('round')
require('hud')

physics_init()
physics_set_gravity(0, 0)
for _, tag in ipairs({ 'wall', 'player', 'conker', 'bug' }) do
  physics_register_tag(tag)
end
physics_enable_collision('player', 'wall')
physics_enable_collision('bug', 'wall')
physics_enable_collision('bug', 'bug')
physics_enable_collision('conker', 'bug')
physics_enable_hit('conker', 'wall')

local fence = make_entity({})
for _, box in ipairs({
  { lawn.left - 50, height / 2, 100, height },
  { lawn.right + 50, height / 2, 100, height },
  { width / 2, lawn.top - 50, width, 100 },
  { width / 2, lawn.bottom + 50, width, 100 },
}) do
  local side = collider(fence, 'wall', 'static', 'box', box[3], box[4])
  side:set_position(box[1], box[2])
end

best_score = 0
-- The round in hand. Its `state` is 'title', 'playing', 'falling' or 'over'.
now = round('title')

function update(real_dt)
  sync_engine_globals()
  local waiting = now.state == 'title' or now.state == 'over'
  if waiting and input_pressed('start') then
    now:clear()
    now = round('playing')
    sound_play(sounds.start)
  end

  -- The `dt` that we are given is never slowed, but this one is.
  now:update(engine_get_dt())
  update_effects(real_dt)
  process_destroy_queue()
end

function draw()
  draw_lawn()
  now:draw()
  draw_effects()
  draw_hud()
  show_layers()
end
