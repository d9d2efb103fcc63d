import { ProjectError } from '../project/project';

/** Five bytes hold any number that a recording has. */
const MAX_SCALE = 128 ** 4;

/** Whole numbers in as few bytes as they need: seven bits a byte, the lowest first. */
export class VarintWriter {
  readonly bytes: number[] = [];

  write(value: number): void {
    for (; value >= 128; value = Math.floor(value / 128)) this.bytes.push((value % 128) + 128);
    this.bytes.push(value);
  }

  /** 0, -1, 1, -2 and so on are written as 0, 1, 2, 3. */
  writeSigned(value: number): void {
    this.write(value < 0 ? -2 * value - 1 : 2 * value);
  }
}

/** It throws a `ProjectError` rather than read past the end. */
export class VarintReader {
  #at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get done(): boolean {
    return this.#at === this.bytes.length;
  }

  read(): number {
    for (let value = 0, scale = 1; scale <= MAX_SCALE && !this.done; scale *= 128) {
      const byte = this.bytes[this.#at++];
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
    throw cutOff();
  }

  readSigned(): number {
    const value = this.read();
    return value % 2 === 1 ? (-1 - value) / 2 : value / 2;
  }

  take(length: number): Uint8Array {
    if (this.#at + length > this.bytes.length) throw cutOff();
    return this.bytes.subarray(this.#at, (this.#at += length));
  }

  rest(): Uint8Array {
    return this.take(this.bytes.length - this.#at);
  }
}

export function cutOff(): ProjectError {
  return new ProjectError('it was cut off or changed');
}
