local ADVICE = 'Run in circles to swing the conker. It strikes while it glows.'
local heart, veil = emoji('heart', 14), color(17, 17, 17, 190)
local lost_heart = color(60, 60, 60)

local function prompt(verb, y)
  local on_pad = input_last_type() == 'gamepad'
  local how = on_pad and 'Press A' or 'Click, tap or press Space'
  write(how .. ' to ' .. verb, width / 2, y, time % 1 < 0.7 and fg or dim, 2)
end

local function draw_title()
  write('CONKER', width / 2, 58 + 2 * math.sin(3 * time), orange, 6)
  write(ADVICE, width / 2, 222, dim, 1)
  prompt('play', 244)
end

local function draw_status()
  for i = 1, 3 do
    local tint = i <= now.player.hearts and white or lost_heart
    layer_image(hud, heart, 17 * i, 12, tint)
  end
  write(tostring(now.score), width / 2, 13, fg, 2 * now.spring.main.x)
  write('WAVE ' .. now.wave, width - 30, 13, dim, 1)
  if now.score == 0 then write(ADVICE, width / 2, 248, fg, 1) end
  if now.chain < 2 then return end
  write('CHAIN ' .. now.chain, 330, 10, yellow, 1)
  layer_rectangle(hud, 308, 17, 44 * now:chain_left(), 2, yellow)
end

local function draw_result()
  layer_rectangle(hud, 0, 0, width, height, veil)
  write('Overrun in wave ' .. now.wave, width / 2, 70, red, 2)
  write(tostring(now.score), width / 2, 122, fg, 6)
  local verdict = now.is_best and 'A new best!' or 'Best ' .. best_score
  write(verdict, width / 2, 166, yellow, 2)
  prompt('play again', 220)
end

function draw_hud()
  if now.state == 'title' then
    draw_title()
  elseif now.state == 'over' then
    draw_result()
  else
    draw_status()
  end
end
