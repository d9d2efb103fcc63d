import { HALF, heading, ink } from '../kit';

const game = an.layer('game');
const [heart, smile, skull] = [emoji('heart', 18), emoji('smile', 48), emoji('skull', 48)];
const [lived, died] = [emoji('smile', 16), emoji('skull', 16)];
const [CELL, COLUMNS, ROWS] = [34, 10, 2];
export const SLOTS = 6;

export interface Hero {
  hearts: number;
  dead: boolean;
}

/** A timer that is due in the tick being replayed. */
export interface Due {
  name: string;
  icon: EmojiName;
  fire: (hero: Hero) => void;
}

/** Plays one tick again and again, walking its slots slowly, and keeps how each replay ended. */
export class Replay extends GameObject {
  deaths = 0;
  #hero: Hero = { hearts: 0, dead: false };
  #slots: (Due | undefined)[] = [];
  #cursor = -1;
  readonly #endings: boolean[] = [];
  readonly #timer = this.add(new Timer());
  readonly #flinch = this.add(new Spring(1));

  start(hero: Hero, slots: (Due | undefined)[], seconds: number): void {
    this.#hero = hero;
    this.#slots = slots;
    this.#cursor = -1;
    // The last beats are for looking at the result.
    this.#timer.every(seconds / (SLOTS + 3), 'walk', () => this.#visitNext(), {
      times: SLOTS,
      after: () => this.#keepEnding(),
    });
  }

  update(): void {
    const left = this.x - (SLOTS * CELL) / 2;
    for (let slot = 0; slot < SLOTS; slot++) this.#drawSlot(slot, left + slot * CELL, 55);

    const { hearts, dead } = this.#hero;
    game.image(dead ? skull : smile, this.x, 134, { scale: this.#flinch.x });
    for (let i = 0; i < 5; i++) {
      game.image(heart, this.x + (i - 2) * 21, 174, { flash: i >= hearts && ink.line });
    }

    game.rectangle(this.x - HALF.width / 2, 194, HALF.width, 2, colors.bg);
    heading(game, 'how each replay ended', this.x, 206, ink.faint);
    for (let i = 0; i < COLUMNS * ROWS; i++) {
      const [x, y] = [this.x + ((i % COLUMNS) - 4.5) * 20, 228 + Math.floor(i / COLUMNS) * 20];
      if (i < this.#endings.length) game.image(this.#endings[i] ? died : lived, x, y);
      else game.circle(x, y, 2, ink.line);
    }
  }

  #visitNext(): void {
    const due = this.#slots[++this.#cursor];
    if (!due || this.#hero.dead) return;
    due.fire(this.#hero);
    this.#flinch.pull(0.25);
  }

  #keepEnding(): void {
    if (this.#hero.dead) this.deaths++;
    if (this.#endings.length === COLUMNS * ROWS) this.#endings.splice(0, COLUMNS);
    this.#endings.push(this.#hero.dead);
  }

  #drawSlot(slot: number, x: number, y: number): void {
    game.roundedRectangle(x + 1, y, CELL - 2, CELL - 2, 3, ink.line);
    if (slot === this.#cursor) {
      game.roundedRectangleLine(x + 1, y, CELL - 2, CELL - 2, 3, ink.accent, { lineWidth: 2 });
    }
    const due = this.#slots[slot];
    if (!due) return;
    game.image(emoji(due.icon, 24), x + CELL / 2, y + CELL / 2 - 1);
    // Names are wider than slots, so neighbours take turns to stand above and below.
    heading(game, due.name, x + CELL / 2, slot % 2 === 0 ? y + CELL + 7 : y - 11, ink.text);
  }
}
