import { expect, test } from 'vitest';
import { luaSubjects } from '../../engine/lua/catalogue';
import { nameOf } from '../../engine/lua/catalogue/entry';
import { HeadlessRun } from '../../playground/headless/headless-run';
import { starter } from '../../playground/workbench/starter';

const within = (prefix, names) => names.split(/\s+/).map((name) => prefix + name);
const LUAS_OWN = [
  ...within(
    '',
    `_G _VERSION assert collectgarbage coroutine debug dofile error getmetatable io ipairs
    load loadfile math next os package pairs pcall print rawequal rawget rawlen rawset require select
    setmetatable string table tonumber tostring type utf8 warn xpcall`,
  ),
  ...within(
    'math.',
    `abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger min
    mininteger modf pi rad random randomseed sin sqrt tan tointeger type ult`,
  ),
  ...within('table.', 'concat insert move pack remove sort unpack'),
];

// A function is printed with brackets, so that the catalogue cannot call a value or name a function bare.
const LISTER = `
require('anchor')({})
local function list(prefix, holder, only_functions)
  for name, value in pairs(holder) do
    local called = type(value) == 'function' or value == collider and not only_functions
    if called or not only_functions and value ~= array then
      print(prefix .. name .. (called and '(' or ''))
    end
  end
end
list('', _G)
list('math.', math)
list('array.', array)
list('table.', table)
list('collider:', collider, true)
list('font:', getmetatable(pixel_font).__index, true)
list('entity:', make_entity({}), true)
`;

test("the catalogue lists exactly what a Lua run is given beyond Lua's own library", async () => {
  const printed = [];
  const project = { ...starter, files: { 'main.lua': LISTER } };
  await HeadlessRun.start(project, (_, text) => printed.push(text));
  const given = printed.filter((name) => !LUAS_OWN.includes(name.replace('(', '')));
  const listed = luaSubjects
    .flatMap(({ entries }) => entries)
    .map((entry) => nameOf(entry) + (entry.usage.includes('(') ? '(' : ''));
  expect(listed.toSorted()).toEqual(given.toSorted());
});
