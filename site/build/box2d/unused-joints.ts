/** Box2D's constants lie well within this. */
const DATA_BYTES = 65536;
/** A joint has this many virtual methods. */
const METHODS = 12;
/** By their places among those, two that are only for debugging, and the calls that lead to each. */
const DEBUGGING: Record<number, string[] | undefined> = { 4: ['Dump'], 6: ['Draw', 'DebugDraw'] };

/**
 * The places in the function table that serve only kinds of joint whose definition is not among
 * `words`, or the debugging of joints. Those cannot be reached, but no call graph shows that.
 */
export function slotsOfUnusedJoints(
  module: WebAssembly.Module,
  words: ReadonlySet<string>,
): Set<number> {
  const nothing = new Proxy({}, { get: () => () => 0 });
  const { exports } = new WebAssembly.Instance(module, { a: nothing });
  const { buffer } = Object.values(exports).find((each) => each instanceof WebAssembly.Memory)!;
  const data = new Uint32Array(buffer, 0, DATA_BYTES / 4);
  const text = Buffer.from(buffer, 0, DATA_BYTES).toString('latin1');

  const [used, unused] = [new Set<number>(), new Set<number>()];
  for (const { 1: name, index } of text.matchAll(/\d+(b2\w*Joint)\0/g)) {
    // In C++'s ABI a type's record has its name second, and its virtual methods follow a 0 and a pointer to it.
    const record = (data.indexOf(index) - 1) * 4;
    const first = data.findIndex((word, at) => word === record && data[at - 1] === 0) + 1;
    data.subarray(first, first + METHODS).forEach((slot, place) => {
      const isCalled = DEBUGGING[place]?.some((call) => words.has(call)) ?? true;
      (isCalled && words.has(`${name}Def`) ? used : unused).add(slot);
    });
  }
  return new Set([...unused].filter((slot) => !used.has(slot)));
}
