import { checkString, describe } from '../core/check';

const MAX_TAGS = 64;

/** What has been asked of two tags, by their indices. */
export class TagPair {
  senses = false;
  hits = false;
  /** Undefined until `collide` has had its say. */
  collides: boolean | undefined;

  constructor(
    readonly a: number,
    readonly b: number,
  ) {}

  /** There is no hit without a collision, so asking for hits is enough. */
  get solid(): boolean {
    return this.collides ?? this.hits;
  }
}

/** The physics tags, and how pairs of them interact. Box2D's own filter has only 16 bits. */
export class TagTable {
  readonly names: string[] = [];
  /** Every pair that has been named. */
  readonly pairs: TagPair[] = [];
  readonly #indices = new Map<string, number>();
  readonly #grid = new Array<TagPair | undefined>(MAX_TAGS * MAX_TAGS).fill(undefined);

  declare(call: string, tag: string): number {
    checkString(call, 'a tag', tag);
    if (!this.#indices.has(tag)) {
      if (this.#indices.size === MAX_TAGS) {
        throw new RangeError(`${call}: '${tag}' is one too many. There can be ${MAX_TAGS} tags`);
      }
      this.#indices.set(tag, this.names.push(tag) - 1);
    }
    return this.indexOf(call, tag);
  }

  declarePair(call: string, first: string, second: string): TagPair {
    const a = this.declare(call, first);
    const b = this.declare(call, second);
    let pair = this.pair(a, b);
    if (!pair) {
      pair = this.#grid[a * MAX_TAGS + b] = this.#grid[b * MAX_TAGS + a] = new TagPair(a, b);
      this.pairs.push(pair);
    }
    return pair;
  }

  indexOf(call: string, tag: string): number {
    const index = this.#indices.get(tag);
    if (index !== undefined) return index;
    throw new Error(
      `${call}: unknown physics tag ${describe(tag)}. Name it in an.physics.collide, sense, hit or tag first`,
    );
  }

  pair(a: number, b: number): TagPair | undefined {
    return this.#grid[a * MAX_TAGS + b];
  }
}
