-- The only part of the train that steers.
local course = require('course')

local head = class()

function head:new(start, heading, settings)
  make_entity(self)
  self.x, self.y, self.heading = start.x, start.y, heading
  self.settings, self.reached = settings, 0
  self.collider = collider(self, 'train', 'dynamic', 'box', 10, 9)
  self.collider:set_fixed_rotation(true)
  self.collider:set_position(self.x, self.y)
end

function head:target() return course.target(self.reached) end

function head:laps() return self.reached // #course end

function head:update(dt)
  self.collider:sync()
  local speed, target = self.settings.speed, self:target()
  if math.distance(self.x, self.y, target.x, target.y) < self.settings.seek then
    self.reached = self.reached + 1
    target = self:target()
  end

  local bearing = math.angle_to_point(self.x, self.y, target.x, target.y)
  self.heading = course.turn(speed, dt, self.heading, bearing)
  local pace = course.pace(speed, self.heading, bearing)
  self.collider:set_velocity(math.rotate(pace, 0, self.heading))
end

return head
