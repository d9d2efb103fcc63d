import { checkString, describe } from '../core/check';

const MAX_TAGS = 64;

/** The physics tags, and which pairs of them collide. Box2D's own filter has only 16 bits. */
export class TagTable {
  readonly #indices = new Map<string, number>();
  readonly #collides = new Uint8Array(MAX_TAGS * MAX_TAGS);

  declare(call: string, tag: string): number {
    checkString(call, 'a tag', tag);
    if (!this.#indices.has(tag)) {
      if (this.#indices.size === MAX_TAGS) {
        throw new RangeError(`${call}: '${tag}' is one too many. There can be ${MAX_TAGS} tags`);
      }
      this.#indices.set(tag, this.#indices.size);
    }
    return this.indexOf(call, tag);
  }

  indexOf(call: string, tag: string): number {
    const index = this.#indices.get(tag);
    if (index !== undefined) return index;
    throw new Error(
      `${call}: unknown physics tag ${describe(tag)}. Name it in an.physics.collide or an.physics.tag first`,
    );
  }

  collides(a: number, b: number): boolean {
    return this.#collides[a * MAX_TAGS + b] === 1;
  }

  setCollides(a: number, b: number, enabled: boolean): void {
    this.#collides[a * MAX_TAGS + b] = this.#collides[b * MAX_TAGS + a] = Number(enabled);
  }
}
