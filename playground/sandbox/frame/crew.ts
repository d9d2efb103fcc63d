import type { Fault, Simulator } from './simulator';

/**
 * The simulations of one run. A simulation cannot go back, so a rewind takes a new one, while the
 * one that went furthest stays, with its frames, in case the reader returns.
 */
export class Crew {
  #members: Simulator[] = [];

  constructor(private readonly hire: () => Simulator) {}

  /** The one that broke soonest. */
  get broken(): (Simulator & { fault: Fault }) | undefined {
    const broken = this.#members.filter(
      (each): each is Simulator & { fault: Fault } => !!each.fault,
    );
    return broken.sort((a, b) => a.fault.tick - b.fault.tick).at(0);
  }

  /** The one that can get to a tick soonest. */
  nearest(tick: number): Simulator | undefined {
    return furthest(this.#members.filter(({ reach, fault }) => reach <= tick && !fault));
  }

  /** One whose frame of a tick is still kept. */
  keeper(tick: number): Simulator | undefined {
    return furthest(this.#members.filter((each) => each.screenAt(tick)));
  }

  /** Starts a new one for a tick that all the others have passed. */
  startFor(tick: number): Simulator {
    const useful = [furthest(this.#members), this.keeper(tick)];
    this.dismiss((each) => !useful.includes(each));
    this.#members.push(this.hire());
    return this.#members.at(-1)!;
  }

  dismiss(which: (simulator: Simulator) => boolean): void {
    const dismissed = this.#members.filter(which);
    this.#members = this.#members.filter((each) => !dismissed.includes(each));
    for (const each of dismissed) each.end();
  }
}

function furthest(simulators: Simulator[]): Simulator | undefined {
  return simulators.toSorted((a, b) => a.reach - b.reach).at(-1);
}
