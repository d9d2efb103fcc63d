-- Left to itself, a wrong argument would be an error about a local of ours that the author cannot see.
local native = ...
local type, error = type, error

-- Call it straight from the function that a script called, so that the script's line is blamed.
local function refuse(name, position, expected, value)
  error(("bad argument #%d to '%s' (%s expected, got %s)"):format(position, name, expected, type(value)), 3)
end

native.refuse = refuse

-- Gives `work` with a check on the types of its first arguments. It takes up to five, as `...` is slow.
function native.checked(name, work, first, second, third)
  return function(a, b, c, d, e)
    if type(a) ~= first then refuse(name, 1, first, a) end
    if second and type(b) ~= second then refuse(name, 2, second, b) end
    if third and type(c) ~= third then refuse(name, 3, third, c) end
    return work(a, b, c, d, e)
  end
end
