import { drawBeats } from './beats';
import { FAR, NEAR, placeOf, River, ROWS } from './river';

// At 0, no beat is swapped.
const k = tune({ 'swap at beat': [0, 0, 16, 1] });
const BEAT = 0.55;
const game = an.layer('game');
const river = an.add(new River({ layer: game }));
an.input.bind('hop', 'key:space', 'key:right', 'mouse:1');

class Frog extends GameObject {
  column = NEAR;
  row = 2;
  /** A press waits for the next beat. */
  eager = false;
  fate?: 'Across' | 'Splash';

  ride(): void {
    if (!this.fate) this.row += river.currentAt(this.column);
    if (this.row < 0 || this.row >= ROWS) this.fate = 'Splash';
  }

  hop(): void {
    if (!this.eager || this.fate) return;
    this.eager = false;
    this.column++;
    if (!river.hasFooting(this.column, this.row)) this.fate = 'Splash';
    else if (this.column === FAR) this.fate = 'Across';
  }

  update(dt: number): void {
    this.eager ||= an.input.pressed('hop');
    const { x, y } = placeOf(this.column, this.row);
    this.x = lerpDt(0.9, 0.15, dt, this.x, x);
    this.y = lerpDt(0.9, 0.15, dt, this.y, y);
    if (this.fate === 'Splash') game.circleLine(this.x, this.y, 19, colors.red, { lineWidth: 3 });
    game.image(emoji(this.fate === 'Splash' ? 'dizzy' : 'frog', 28), this.x, this.y);
  }
}

const frog = an.add(new Frog(placeOf(NEAR, 2)));
trace(frog, { color: colors.white });
let beat = 0;

function flow(): void {
  river.flowed++;
  frog.ride();
}

// Both timers come due in the same tick, where they fire in the order that they were made.
an.timer.every(BEAT, () => {
  if (frog.fate) return;
  const jobs = [flow, () => frog.hop()];
  if (++beat === k['swap at beat']) jobs.reverse();
  for (const job of jobs) an.timer.after(0.1, job);
});

an.lateAction(() => drawBeats(game, beat, k['swap at beat'], frog.fate));
