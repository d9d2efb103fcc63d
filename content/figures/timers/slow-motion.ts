import { halves, LEFT, RIGHT } from '../kit';
import { ListView } from './list-view';
import type { Step, TimerList } from './timer-list';

const game = an.layer('game');
/** The tick in which the cancelling happens, and the one after it. */
const SLOW_TICKS = [60, 61];
const LAST_TICK = 252;
/** How many seconds each kind of step is left on show. */
const DWELL: Record<Step['did'], number> = {
  wait: 0.3,
  fire: 1,
  cancel: 1.8,
  note: 1.2,
  remove: 1.4,
};

/** Runs two lists side by side: at full speed, except for two ticks that go one step at a time. */
export class SlowMotion extends GameObject<{ titles: [string, string]; lists: () => TimerList[] }> {
  /** Scales the playback, and 0 pauses it. */
  speed = 1;
  #views: ListView[] = [];
  #tick = 0;
  #wait = 0;

  restart(): void {
    this.#views = this.props.lists().map((list, i) => new ListView(list, [LEFT, RIGHT][i].x));
    this.#tick = this.#wait = 0;
  }

  /** Skips to the next thing that is left on show. */
  step(): void {
    do this.#wait = this.#advance();
    while (this.#wait < DWELL.wait);
  }

  update(dt: number): void {
    this.#wait -= this.speed * dt;
    while (this.#wait < 0) this.#wait += this.#advance();

    halves(game, this.props.titles);
    this.#views.forEach((view) => {
      const verdict = `faults: ${view.repeated.length + view.lost.length}`;
      view.draw(dt, this.#tick === LAST_TICK ? verdict : `tick ${this.#tick}`);
    });
    const [left, right] = this.#views;
    readout('left repeats', left.repeated.join(', ') || 'nothing');
    readout('left loses', left.lost.join(', ') || 'nothing');
    readout('right repeats', right.repeated.join(', ') || 'nothing');
    readout('right loses', right.lost.join(', ') || 'nothing');
  }

  /** Moves on, and returns the seconds to wait before doing so again. */
  #advance(): number {
    const dwell = this.#stepAll();
    if (dwell > 0) return dwell;
    if (this.#tick === LAST_TICK) {
      this.restart();
      return 0.5;
    }

    this.#tick++;
    for (const view of this.#views) view.beginTick();
    if (SLOW_TICKS.includes(this.#tick)) return 0.9;
    while (this.#stepAll() > 0);
    return this.#tick === LAST_TICK ? 4 : 1 / 120;
  }

  #stepAll(): number {
    const steps = this.#views.flatMap((view) => view.step() ?? []);
    return Math.max(0, ...steps.map(({ did }) => DWELL[did]));
  }
}
