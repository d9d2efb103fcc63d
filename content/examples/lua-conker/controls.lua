for action, controls in pairs({
  left = { 'key:left', 'key:a', 'button:dpleft' },
  right = { 'key:right', 'key:d', 'button:dpright' },
  up = { 'key:up', 'key:w', 'button:dpup' },
  down = { 'key:down', 'key:s', 'button:dpdown' },
  start = { 'key:space', 'key:enter', 'mouse:1', 'button:a', 'button:start' },
}) do
  for _, control in ipairs(controls) do
    bind(action, control)
  end
end

-- Which way someone at x, y is asked to run, as a vector no longer than 1.
function wanted_way(x, y)
  local dx, dy = input_vector('left', 'right', 'up', 'down')
  dx, dy = dx + gamepad_get_axis('leftx'), dy + gamepad_get_axis('lefty')
  -- A finger counts as a mouse. Easing off near it stops any jitter.
  local pointer_x, pointer_y = mouse_position()
  if dx == 0 and dy == 0 and input_last_type() == 'mouse' then
    dx, dy = (pointer_x - x) / 14, (pointer_y - y) / 14
  end
  return math.limit(dx, dy, 1)
end
