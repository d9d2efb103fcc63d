import { HALF, heading, ink, label } from '../kit';
import type { Entry, Step, TimerList } from './timer-list';

const game = an.layer('game');
const [TOP, ROW, WIDTH] = [39, 24, 140];
const ICONS: Record<string, EmojiName> = {
  flash: 'lightning',
  door: 'door',
  coin: 'coin',
  poison: 'mushroom',
  cure: 'apple',
  bomb: 'bomb',
};

/** Where an entry is drawn. Cards slide, so that the eye can follow a shift in the list. */
interface Card {
  entry: Entry;
  row: number;
  /** From 0 to 1 as it leaves the list. */
  gone: number;
  /** Whether a `cancel` was aimed at it. */
  targeted: boolean;
  skipped: boolean;
}

/** Runs a list one step at a time, and draws it with its cursor and a tally of what has fired. */
export class ListView {
  #steps?: Generator<Step, void>;
  #step?: Step;
  #cursor = 0;
  readonly #cards: Card[];
  readonly #reached = new Set<Entry>();

  constructor(
    private readonly list: TimerList,
    private readonly x: number,
  ) {
    this.#cards = list.entries.map((entry, row) => {
      return { entry, row, gone: 0, targeted: false, skipped: false };
    });
  }

  /** The names of the entries that have fired too often. */
  get repeated(): string[] {
    const entries = this.#cards.map(({ entry }) => entry);
    return entries.filter(({ fired, times }) => fired > times).map(({ name }) => name);
  }

  /** The names of those that have left the list without firing or being cancelled. */
  get lost(): string[] {
    return this.#cards.filter((card) => this.#isLost(card)).map(({ entry }) => entry.name);
  }

  beginTick(): void {
    this.#steps = this.list.tick();
    this.#reached.clear();
    for (const card of this.#cards) card.skipped = false;
  }

  /** Takes the next step of this tick, if there is one. */
  step(): Step | undefined {
    const step = (this.#step = this.#steps?.next().value ?? undefined);
    if (step?.did === 'cancel') this.#cardOf(step.entry).targeted = true;
    else if (step && step.did !== 'remove') this.#reached.add(step.entry);
    // An entry at or above the cursor that the walk has not reached will not be reached now.
    this.list.entries.forEach((entry, slot) => {
      if (step && slot <= step.slot && !this.#reached.has(entry)) {
        this.#cardOf(entry).skipped = true;
      }
    });
    return step;
  }

  /** `remark` stands under the list whenever there is no step to describe. */
  draw(dt: number, remark: string): void {
    const left = this.x - HALF.width / 2;
    for (let slot = 0; slot < this.#cards.length; slot++) this.#drawSlot(slot, left);
    for (const card of this.#cards) this.#drawCard(card, left + 38, dt);
    if (this.#step) {
      this.#cursor = lerpDt(0.9, 0.1, dt, this.#cursor, this.#step.slot);
      const y = TOP + 11 + this.#cursor * ROW;
      game.triangle(left + 6, y - 7, left + 17, y, left + 6, y + 7, ink.accent);
    }

    const [words, shade] = this.#step ? this.#describe(this.#step) : [remark, ink.faint];
    heading(game, words, this.x, 196, shade);
    game.rectangle(left, 210, HALF.width, 2, colors.bg);
    this.#cards.forEach((card, i) => {
      const x = this.x + (i - 2.5) * 36;
      game.image(iconOf(card.entry, 20), x, 226);
      heading(game, `${card.entry.fired}`, x, 250, this.#fault(card) ? ink.broken : colors.fg);
    });
  }

  #cardOf(entry: Entry): Card {
    return this.#cards.filter((card) => card.entry === entry)[0];
  }

  #isLost({ entry, targeted }: Card): boolean {
    return entry.fired < entry.times && !targeted && !this.list.entries.includes(entry);
  }

  #fault(card: Card): string | undefined {
    const { name, fired, times } = card.entry;
    if (fired > times) return `${name} fired again`;
    return this.#isLost(card) ? `${name} is lost` : undefined;
  }

  #describe({ did, slot, entry }: Step): [string, Color] {
    const fault = this.#fault(this.#cardOf(entry));
    if (did === 'wait') return [`${entry.name} waits`, ink.faint];
    if (did === 'cancel') return [`cancel ${entry.name}`, colors.fg];
    if (did === 'note') return [`note slot ${slot + 1}`, colors.fg];
    if (fault) return [fault, ink.broken];
    if (did === 'fire') return [`${entry.name} fires`, ink.accent];
    return [`remove slot ${slot + 1}`, colors.fg];
  }

  #drawSlot(slot: number, left: number): void {
    const y = TOP + slot * ROW;
    heading(game, `${slot + 1}`, left + 27, y + 12, ink.faint);
    game.roundedRectangle(left + 38, y, WIDTH, ROW - 2, 3, colors.bg);
    if (!this.list.noted.includes(slot)) return;
    game.roundedRectangle(left + 182, y + 3, 42, ROW - 8, 3, colors.orange);
    label(game, 'remove', left + 203, y + 11, colors.bg);
  }

  #drawCard(card: Card, left: number, dt: number): void {
    const { entry } = card;
    const slot = this.list.entries.indexOf(entry);
    // One that should never have left drops to the bottom, and stays there as evidence.
    const lost = this.#isLost(card);
    if (slot < 0 && !lost) card.gone = Math.min(card.gone + 2.5 * dt, 1);
    else card.row = lerpDt(0.9, 0.35, dt, card.row, lost ? this.#cards.length - 1 : slot);
    if (card.gone === 1) return;

    const fade = (shade: Color): Color => withAlpha(shade, 255 * (1 - card.gone));
    const wrong = card.skipped || this.#fault(card) !== undefined;
    const firing = this.#step?.did === 'fire' && this.#step.entry === entry;
    const face = wrong ? darken(ink.broken, 0.6) : firing ? darken(ink.accent, 0.5) : ink.line;
    const waited = Math.min(entry.waited / entry.delay, 1);
    const note = lost ? 'lost' : entry.cancelled ? 'flagged' : card.skipped ? 'skipped' : '';

    game.push(left + Math.round(40 * ease.quadIn(card.gone)), Math.round(TOP + card.row * ROW));
    game.roundedRectangle(0, 0, WIDTH, ROW - 2, 3, fade(face));
    game.image(iconOf(entry, 16), 12, 11, { tint: fade(colors.white) });
    game.text(entry.name, 25, 2, fade(entry.cancelled ? ink.faint : colors.fg), { scale: 2 });
    if (note) label(game, note, 114, 11, fade(colors.fg));
    else {
      game.rectangle(94, 9, 40, 4, fade(colors.bg));
      game.rectangle(94, 9, 40 * waited, 4, fade(colors.blue));
    }
    game.pop();
  }
}

function iconOf({ name }: Entry, size: number): Image {
  return emoji(ICONS[name] ?? 'star', size);
}
