import type { CApi } from './c-api';

/** What C's `longjmp` throws. Lua raises errors and yields by it, so it must never be caught. */
export const UNWINDING = Symbol('unwinding');

export type SystemCalls = Record<string, (...args: never[]) => unknown>;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/**
 * One instance of wasmoon's build of Lua. Its JavaScript is left out: that would give C the real clock
 * and time zone, and costs microseconds a call.
 */
export class Machine {
  readonly api: CApi;
  /** Something other than Lua has cut a protected call short, so Lua can no longer recover. */
  broken = false;
  /** Runs as an error or a yield sets off, while its stack still stands. */
  onUnwind: (() => void) | undefined;

  #view: DataView;
  readonly #constants = new Map<string, number>();

  /** C can reach nothing but `system`. Any call that it lacks fails. */
  constructor(module: WebAssembly.Module, system: (machine: Machine) => SystemCalls = () => ({})) {
    const given = { ...system(this), ...this.#runtime() };
    const calls = Object.fromEntries(
      WebAssembly.Module.imports(module).map(({ name }) => [name, given[name] ?? (() => -1)]),
    );
    const instance = new WebAssembly.Instance(module, {
      env: calls,
      wasi_snapshot_preview1: calls,
    });
    this.api = instance.exports as unknown as CApi;
    this.#view = new DataView(this.api.memory.buffer);
    this.api.emscripten_stack_init();
    this.api.__wasm_call_ctors();
  }

  /** All of C's memory. Any call into C may replace it. */
  get view(): DataView {
    return this.#view;
  }

  word(address: number): number {
    return this.#view.getInt32(address, true);
  }

  setWord(address: number, value: number): void {
    this.#view.setInt32(address, value, true);
  }

  /** Not a copy. With no size, it ends where a C string does. */
  bytes(address: number, size?: number): Uint8Array {
    const bytes = new Uint8Array(this.#view.buffer, address, size);
    return size === undefined ? bytes.subarray(0, bytes.indexOf(0)) : bytes;
  }

  text(address: number, size?: number): string {
    return decoder.decode(this.bytes(address, size));
  }

  /** Copies text in as a C string, which is the caller's to free. */
  allocate(text: string): [address: number, size: number] {
    const bytes = encoder.encode(`${text}\0`);
    const address = this.api.malloc(bytes.length);
    this.bytes(address, bytes.length).set(bytes);
    return [address, bytes.length - 1];
  }

  /** A C string that lasts, for the names written in our own code. */
  constant(text: string): number {
    let address = this.#constants.get(text);
    if (address === undefined) this.#constants.set(text, (address = this.allocate(text)[0]));
    return address;
  }

  /** A C pointer to a function of 32-bit integers. */
  addFunction(code: (...args: number[]) => number): number {
    const table = this.api.__indirect_function_table;
    const index = table.grow(1);
    table.set(index, asWasmFunction(code));
    return index;
  }

  /** What Emscripten expects of every host. */
  #runtime(): SystemCalls {
    return {
      invoke_vii: (code: number, first: number, second: number): void => {
        const top = this.api.stackSave();
        try {
          this.api.__indirect_function_table.get(code)(first, second);
        } catch (thrown) {
          this.api.stackRestore(top);
          this.broken ||= thrown !== UNWINDING;
          if (this.broken) throw thrown;
          this.api.setThrew(1, 0);
        }
      },
      _emscripten_throw_longjmp: (): never => {
        this.onUnwind?.();
        throw UNWINDING;
      },
      emscripten_resize_heap: (wanted: number): number => {
        const { memory } = this.api;
        memory.grow(Math.ceil((1.25 * (wanted >>> 0) - memory.buffer.byteLength) / 65536));
        this.#view = new DataView(memory.buffer);
        return 1;
      },
      abort: (): never => {
        this.broken = true;
        throw new Error('Lua has crashed');
      },
      environ_sizes_get: (count: number, size: number): number => {
        this.setWord(count, 0);
        this.setWord(size, 0);
        return 0;
      },
      environ_get: (): number => 0,
    };
  }
}

/** A table holds only WebAssembly's own functions, so this passes one through a module that exports it again. */
function asWasmFunction(code: (...args: number[]) => number): WebAssembly.ExportValue {
  const I32 = 0x7f;
  const F = 'f'.charCodeAt(0);
  const section = (id: number, ...entry: number[]): number[] => [id, entry.length + 1, 1, ...entry];
  const module = new WebAssembly.Module(
    new Uint8Array([
      ...encoder.encode('\0asm\x01\0\0\0'),
      ...section(1, 0x60, code.length, ...Array<number>(code.length).fill(I32), 1, I32),
      ...section(2, 1, F, 1, F, 0, 0),
      ...section(7, 1, F, 0, 0),
    ]),
  );
  return new WebAssembly.Instance(module, { f: { f: code } }).exports.f;
}
