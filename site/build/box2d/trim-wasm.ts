// The format is at https://webassembly.github.io/spec/core/binary/modules.html.
const SECTION = { export: 7, element: 9, code: 10 };
const HEADER_BYTES = 8;
const FUNCTION = 0;
const CALL = 0x10;
/** No locals, `unreachable`, `end`. */
const TRAP = Uint8Array.of(0, 0x00, 0x0b);

/**
 * Keeps only these exports, and empties each function that nothing can then call, unless by way of
 * the table's `deadSlots`. No function is renumbered and no data moves, so whatever still runs is
 * byte for byte what it was.
 */
export function trimWasm(
  wasm: Uint8Array<ArrayBuffer>,
  wanted: ReadonlySet<string>,
  deadSlots: ReadonlySet<number>,
): Uint8Array<ArrayBuffer> {
  const sections = new Map<number, Uint8Array>();
  for (const file = new Reader(wasm, HEADER_BYTES); file.at < wasm.length;)
    sections.set(file.number(), file.block());
  const listIn = <Item>(id: number, read: (reader: Reader) => Item): Item[] =>
    new Reader(sections.get(id)!).list(read);

  const exports = listIn(SECTION.export, (reader) => ({
    name: reader.block(),
    kind: reader.number(),
    index: reader.number(),
  })).filter(({ name }) => wanted.has(Buffer.from(name).toString()));
  const table = listIn(SECTION.element, (reader) => {
    // Its kind, then its offset as code: `i32.const`, a number, `end`.
    const [, , offset] = Array.from({ length: 4 }, () => reader.number());
    return reader.list(() => reader.number()).filter((_, at) => !deadSlots.has(offset + at));
  });
  const bodies = listIn(SECTION.code, (reader) => reader.block());
  // Imported functions are numbered first.
  const first = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(
    ({ kind }) => kind === 'function',
  ).length;

  const exported = exports.filter(({ kind }) => kind === FUNCTION).map(({ index }) => index);
  const live = new Set([...exported, ...table.flat()]);
  for (const index of live) for (const callee of calledBy(bodies[index - first])) live.add(callee);

  sections.set(
    SECTION.export,
    list(exports.map(({ name, kind, index }) => join(block(name), number(kind), number(index)))),
  );
  sections.set(
    SECTION.code,
    list(bodies.map((body, at) => block(live.has(first + at) ? body : TRAP))),
  );
  const written = [...sections].flatMap(([id, bytes]) => [number(id), block(bytes)]);
  return join(wasm.subarray(0, HEADER_BYTES), ...written);
}

/** Takes every byte that looks like a call for one. That may find too many, but never too few. */
function calledBy(body: Uint8Array = TRAP): number[] {
  return [...body.keys()]
    .filter((at) => body[at] === CALL)
    .map((at) => new Reader(body, at + 1).number());
}

class Reader {
  constructor(
    private readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  /** In LEB128. */
  number(): number {
    const byte = this.bytes[this.at++];
    return byte >= 128 ? byte - 128 + 128 * this.number() : byte;
  }

  block(): Uint8Array {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  list<Item>(read: (reader: Reader) => Item): Item[] {
    return Array.from({ length: this.number() }, () => read(this));
  }
}

function number(value: number): Uint8Array {
  return value < 128 ? Uint8Array.of(value) : Uint8Array.of(value | 128, ...number(value >>> 7));
}

function block(bytes: Uint8Array): Uint8Array {
  return join(number(bytes.length), bytes);
}

function list(items: Uint8Array[]): Uint8Array {
  return join(number(items.length), ...items);
}

function join(...parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  return new Uint8Array(Buffer.concat(parts));
}
