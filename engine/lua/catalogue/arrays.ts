import type { LuaSubject } from './entry';

export const arrays: LuaSubject = {
  slug: 'arrays',
  title: 'Arrays and tables',
  entries: [
    {
      usage: 'array.all(list, test)',
      returns: 'boolean',
      doc: 'Whether `test(item, index)` is true of every item.',
    },
    {
      usage: 'array.any(list, test)',
      returns: 'boolean',
      doc: 'Whether `test(item, index)` is true of some item.',
    },
    {
      usage: 'array.has(list, wanted)',
      returns: 'boolean',
      doc: 'Whether an item equals `wanted`, or passes it if it is a function.',
    },
    {
      usage: 'array.index(list, wanted)',
      returns: 'index or nil',
      doc: 'Finds the first item that equals `wanted`, or passes it if it is a function.',
    },
    {
      usage: 'array.count(list, wanted?)',
      returns: 'integer',
      doc: 'Counts the items that equal or pass `wanted`, or else all of them.',
    },
    {
      usage: 'array.sum(list, measure?)',
      returns: 'number',
      doc: 'Adds up the items, or what `measure(item)` gives for each.',
    },
    {
      usage: 'array.average(list)',
      returns: 'number or nil',
      doc: 'Gives the mean of the items, if there are any.',
    },
    {
      usage: 'array.max(list, measure?)',
      returns: 'item or nil',
      doc: 'Finds the greatest item, or the one for which `measure(item)` is greatest.',
    },
    {
      usage: 'array.get(list, i, j?)',
      returns: 'item or list',
      doc: 'Gives one item, or a list of those from `i` to `j`, in either direction. -1 is the last.',
    },
    {
      usage: 'array.get_circular_buffer_index(list, i)',
      returns: 'index',
      doc: 'Wraps an index round, so that the one after the last is 1.',
    },
    {
      usage: 'array.flatten(list, levels=1000)',
      returns: 'list',
      doc: 'Makes one list from lists within lists. Objects are not opened.',
    },
    {
      usage: "array.join(list, separator='')",
      returns: 'string',
      doc: 'Strings the items together.',
    },
    { usage: 'array.print(list)', doc: 'Writes a list to the console.' },
    {
      usage: 'array.delete(list, value)',
      returns: 'count',
      doc: 'Takes out every item that equals `value`, and tells how many there were.',
    },
    {
      usage: 'array.remove(list, i?)',
      returns: 'item',
      doc: 'Takes out the item at an index, or the last, and closes the gap.',
    },
    {
      usage: 'array.reverse(list, i?, j?)',
      returns: 'list',
      doc: 'Reverses the list itself, or only its items from `i` to `j`.',
    },
    {
      usage: 'array.rotate(list, places)',
      returns: 'list',
      doc: 'Shifts the items of the list itself to the right, or to the left if `places` is negative. Those that fall off come round.',
    },
    {
      usage: 'array.shuffle(list, rng?)',
      returns: 'list',
      doc: 'Puts the list itself in a random order.',
      ts: 'Random.shuffle',
    },
    {
      usage: 'array.random(list, count=1, rng?)',
      returns: 'item or list',
      doc: 'Picks one item, or a list of `count` different ones.',
      ts: 'Random.choices',
    },
    {
      usage: 'array.remove_random(list, count=1, rng?)',
      returns: 'item or list',
      doc: 'Like `array.random`, but also takes what it picks out of the list.',
    },
    {
      usage: 'table.copy(value)',
      returns: 'table',
      doc: 'Copies a table and all the tables in it, without their metatables.',
    },
    {
      usage: 'table.tostring(value)',
      returns: 'string',
      doc: 'Writes out a table and all that is in it.',
    },
  ],
};
