import type { LuaEntry } from '../../../engine/lua/catalogue/entry';

/** Usage, what it returns, and what it does. */
const TABLE = `
assert(value, message?) | value | Raises an error if \`value\` is \`nil\` or \`false\`.
collectgarbage(option='collect') | | Runs or queries the garbage collector. \`'count'\` gives the kilobytes in use.
error(message, level=1) | | Raises an error. Level 2 blames the caller's line, and 0 none.
getmetatable(value) | metatable | A value's metatable, or \`nil\`.
ipairs(list) | iterator | Walks indices and values from 1 up to the first \`nil\`.
load(code, name?, mode?, environment?) | function | Compiles a string. On a mistake it gives \`nil\` and a message.
next(table, key?) | key, value | The entry after \`key\`, or the first. \`next(t) == nil\` tests for an empty table.
pairs(table) | iterator | Walks every key and value of a table.
pcall(fn, ...) | ok, ... | Calls a function, and gives \`true\` and its results, or \`false\` and its error.
print(...) | | Writes values to the console.
rawequal(a, b) | boolean | Compares without \`__eq\`.
rawget(table, key) | value | Reads without \`__index\`.
rawlen(value) | integer | The length, without \`__len\`.
rawset(table, key, value) | table | Writes without \`__newindex\`.
require(name) | module | Runs one of the project's files once, and gives what it returned. \`'a.b'\` is \`a/b.lua\`.
select(index, ...) | ... | The arguments from \`index\` on, or with \`'#'\` how many there are.
setmetatable(table, metatable) | table | Gives a table its metatable, or with \`nil\` takes it away.
tonumber(value, base?) | number | The number that a string spells, or \`nil\`.
tostring(value) | string | Any value as text, by \`__tostring\` if it has one.
type(value) | string | The name of a value's type, such as \`'nil'\`, \`'number'\` or \`'table'\`.
xpcall(fn, handler, ...) | ok, ... | Like \`pcall\`, but an error goes through \`handler\` before the stack unwinds.
_G | | The table that holds every global.
_VERSION | | \`'Lua 5.4'\`.
coroutine.close(co) | ok, error | Ends a coroutine that is not running.
coroutine.create(fn) | co | A coroutine that starts at its first \`resume\`.
coroutine.isyieldable() | boolean | Whether \`yield\` can be called here.
coroutine.resume(co, ...) | ok, ... | Runs a coroutine until it yields, ends or fails.
coroutine.running() | co, is_main | The coroutine that this code is in.
coroutine.status(co) | string | \`'suspended'\`, \`'running'\`, \`'normal'\` or \`'dead'\`.
coroutine.wrap(fn) | function | A function that resumes a new coroutine at each call, and passes its errors on.
coroutine.yield(...) | ... | Pauses this coroutine, and hands values to whoever resumed it.
debug.traceback(message?, level=1) | string | The calls that led here, as text.
math.abs(x) | number | The number without its sign.
math.acos(x) | angle | The angle that has this cosine.
math.asin(x) | angle | The angle that has this sine.
math.atan(y, x=1) | angle | The direction of the vector \`x, y\`, from -π to π. \`y\` comes first.
math.ceil(x) | integer | Rounds up.
math.cos(angle) | number | The cosine of an angle in radians.
math.deg(radians) | degrees | Turns radians into degrees.
math.exp(x) | number | e to the power of \`x\`.
math.floor(x) | integer | Rounds down.
math.fmod(x, y) | number | The remainder, with the sign of \`x\`. That of \`%\` has the sign of \`y\`.
math.huge | | Infinity.
math.log(x, base?) | number | The logarithm, natural unless a base is given.
math.max(x, ...) | number | The greatest of its arguments.
math.maxinteger | | The greatest integer.
math.min(x, ...) | number | The least of its arguments.
math.mininteger | | The least integer.
math.modf(x) | whole, fraction | Splits a number at its point.
math.pi | | Half a turn, in radians.
math.rad(degrees) | radians | Turns degrees into radians.
math.random(m?, n?) | number | A fraction below 1, an integer from 1 to \`m\`, or one from \`m\` to \`n\`.
math.randomseed(seed?) | | Starts the numbers of \`math.random\` afresh.
math.sin(angle) | number | The sine of an angle in radians.
math.sqrt(x) | number | The square root.
math.tan(angle) | number | The tangent of an angle in radians.
math.tointeger(x) | integer | A whole number as an integer, or \`nil\`.
math.type(x) | string | \`'integer'\`, \`'float'\`, or \`nil\` for what is no number.
math.ult(a, b) | boolean | Whether \`a < b\`, with both read as unsigned integers.
os.clock() | seconds | Game time, so that a replay holds.
os.date(format='%c', time?) | string | A time as text, or with \`'*t'\` as a table.
os.time(date?) | seconds | A time that follows the seed and game time, so that a replay holds.
string.byte(s, i=1, j=i) | ... | The values of the bytes from \`i\` to \`j\`.
string.char(...) | string | The string made of these bytes.
string.find(s, pattern, start=1, plain=false) | from, to, ... | Where a pattern first matches, or \`nil\`.
string.format(format, ...) | string | Fills in marks such as \`%d\`, \`%s\` and \`%.2f\`.
string.gmatch(s, pattern, start=1) | iterator | Walks every match of a pattern.
string.gsub(s, pattern, replacement, limit?) | string, count | Replaces matches by a string, or by what a table or function gives for each.
string.len(s) | integer | The length in bytes, as \`#s\`.
string.lower(s) | string | In lower case.
string.match(s, pattern, start=1) | ... | The first match or its captures, or \`nil\`.
string.pack(format, ...) | string | Values as binary data.
string.packsize(format) | integer | How many bytes \`pack\` makes of a format.
string.rep(s, count, separator='') | string | A string repeated.
string.reverse(s) | string | The bytes back to front.
string.sub(s, i, j=-1) | string | The bytes from \`i\` to \`j\`. Negative indices count from the end.
string.unpack(format, s, start=1) | ..., next | Reads values out of binary data.
string.upper(s) | string | In capitals.
table.concat(list, separator='', i=1, j=#list) | string | Joins strings and numbers.
table.insert(list, [index], value) | | Adds a value at the end, or at an index, moving the rest up.
table.move(source, first, last, to, target=source) | target | Copies a run of items.
table.pack(...) | list | The arguments as a list, with their count in \`n\`.
table.remove(list, index=#list) | value | Takes an item out, moving the rest down.
table.sort(list, is_before?) | | Sorts in place, by \`<\` or by \`is_before(a, b)\`. Equal items may change places.
table.unpack(list, i=1, j=#list) | ... | The items as separate values.
utf8.char(...) | string | The string made of these code points.
utf8.charpattern | | A pattern that matches one character.
utf8.codepoint(s, i=1, j=i) | ... | The code points that start from byte \`i\` to byte \`j\`.
utf8.codes(s) | iterator | Walks the byte positions and code points of a string.
utf8.len(s, i=1, j=-1) | integer | The length in characters, or \`nil\` if it is not UTF-8.
utf8.offset(s, n, i?) | integer | The byte at which the \`n\`th character starts.
`;

/** The parts of Lua's own library that are of use in a game. */
export const standardLibrary: readonly LuaEntry[] = TABLE.trim()
  .split('\n')
  .map((row) => {
    const [usage, returns, doc] = row.split('|').map((cell) => cell.trim());
    return { usage, doc, ...(returns && { returns }) };
  });
