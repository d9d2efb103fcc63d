import type { Assets } from '../../assets/assets';
import { nameFinder, tidyPath } from '../file-names';
import type { Machine, SystemCalls } from './machine';

/** Emscripten's numbers for C's errors and for the flags of `open`. */
const ERROR = { badFile: 8, invalid: 28, noFile: 44, noSpace: 51, notSeekable: 70 };
const OPEN = { create: 64, truncate: 512, append: 1024 };
const [STDIN, STDOUT, STDERR] = [0, 1, 2];
const MAX_WRITTEN = 25 << 20;

interface File {
  /** It may have room to spare. A project's own are never written to. */
  bytes: Uint8Array;
  size: number;
  written: boolean;
}

/** All that `io` can reach: the project's files, and what the run has written, which ends with it. */
export class Disk {
  readonly #realName: (name: string) => string | undefined;
  /** Undefined for one that has been removed. */
  readonly #files = new Map<string, File | undefined>();
  readonly #open = new Map<number, { file: File; position: number; appends: boolean }>();
  #lastOpened = STDERR;
  #written = 0;

  constructor(
    private readonly assets: Assets,
    private readonly output: (stream: 'out' | 'error', bytes: Uint8Array) => void,
  ) {
    this.#realName = nameFinder(assets.names);
  }

  /** What the project calls a file. Games made on Windows may spell it in another case, or with backslashes. */
  nameOf(path: string): string {
    const tidy = tidyPath(path);
    return this.#realName(tidy) ?? tidy;
  }

  has(path: string): boolean {
    return this.#realName(this.nameOf(path)) !== undefined;
  }

  systemCalls(machine: Machine): SystemCalls {
    const nameAt = (address: number): string => this.nameOf(machine.text(address));
    /** Moves bytes for each of a list of buffers, and stores their total. */
    const transfer =
      (move: (descriptor: number, buffer: Uint8Array) => number) =>
      (descriptor: number, list: number, count: number, result: number): number => {
        let total = 0;
        for (let at = list; at < list + 8 * count; at += 8) {
          const moved = move(descriptor, machine.bytes(machine.word(at), machine.word(at + 4)));
          if (moved < 0) return -moved;
          total += moved;
        }
        machine.setWord(result, total);
        return 0;
      };
    return {
      __syscall_openat: (_folder: number, path: number, flags: number) =>
        this.#start(nameAt(path), flags),
      __syscall_fcntl64: () => 0,
      __syscall_readlinkat: () => -ERROR.noFile,
      __syscall_unlinkat: (_folder: number, path: number) => this.#move(nameAt(path)),
      __syscall_renameat: (_folder: number, from: number, _other: number, to: number) =>
        this.#move(nameAt(from), nameAt(to)),
      fd_close: (descriptor: number) => (this.#open.delete(descriptor), 0),
      fd_read: transfer((descriptor, buffer) => this.#read(descriptor, buffer)),
      fd_write: transfer((descriptor, buffer) => this.#write(descriptor, buffer)),
      fd_seek: (descriptor: number, offset: bigint, whence: number, result: number) => {
        const open = this.#open.get(descriptor);
        if (!open) return ERROR.notSeekable;
        const position = [0, open.position, open.file.size][whence] + Number(offset);
        if (position < 0) return ERROR.invalid;
        machine.view.setBigInt64(result, BigInt((open.position = position)), true);
        return 0;
      },
    };
  }

  #find(name: string): File | undefined {
    if (!this.#files.has(name) && this.#realName(name) === name) {
      const bytes = this.assets.bytes('open', name);
      this.#files.set(name, { bytes, size: bytes.length, written: false });
    }
    return this.#files.get(name);
  }

  #start(name: string, flags: number): number {
    const file =
      this.#find(name) ??
      (flags & OPEN.create && { bytes: new Uint8Array(), size: 0, written: false });
    if (!file) return -ERROR.noFile;
    if (flags & OPEN.truncate) this.#replace(file, 0, 0);
    this.#files.set(name, file);
    this.#open.set(++this.#lastOpened, { file, position: 0, appends: (flags & OPEN.append) > 0 });
    return this.#lastOpened;
  }

  #move(from: string, to?: string): number {
    const file = this.#find(from);
    if (!file) return -ERROR.noFile;
    this.#files.set(from, undefined);
    const lost = to === undefined ? file : this.#files.get(to);
    if (lost?.written) this.#written -= lost.bytes.length;
    if (to !== undefined) this.#files.set(to, file);
    return 0;
  }

  #read(descriptor: number, buffer: Uint8Array): number {
    const open = this.#open.get(descriptor);
    if (!open) return descriptor === STDIN ? 0 : -ERROR.badFile;
    const { file, position } = open;
    const part = file.bytes.subarray(position, Math.min(file.size, position + buffer.length));
    buffer.set(part);
    open.position += part.length;
    return part.length;
  }

  #write(descriptor: number, buffer: Uint8Array): number {
    if (descriptor === STDOUT || descriptor === STDERR) {
      this.output(descriptor === STDOUT ? 'out' : 'error', buffer);
      return buffer.length;
    }
    const open = this.#open.get(descriptor);
    if (!open) return -ERROR.badFile;
    const { file } = open;
    const start = open.appends ? file.size : open.position;
    const size = Math.max(file.size, start + buffer.length);
    if (!file.written || size > file.bytes.length) {
      const room = MAX_WRITTEN - this.#written + (file.written ? file.bytes.length : 0);
      if (size > room) return -ERROR.noSpace;
      this.#replace(file, file.size, Math.min(2 * size, room));
    }
    file.bytes.set(buffer, start);
    file.size = size;
    open.position = start + buffer.length;
    return buffer.length;
  }

  /** Gives a file new room of its own, with the first `size` of its bytes. */
  #replace(file: File, size: number, room: number): void {
    const bytes = new Uint8Array(room);
    bytes.set(file.bytes.subarray(0, size));
    this.#written += room - (file.written ? file.bytes.length : 0);
    Object.assign(file, { bytes, size, written: true });
  }
}
