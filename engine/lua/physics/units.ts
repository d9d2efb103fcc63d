import { PIXELS_PER_METER } from '../../physics/box2d';

/** A script's own metre. Lengths stay in pixels, so it changes only what things weigh and how they turn. */
export class Units {
  pixelsPerMeter = PIXELS_PER_METER;

  /** The engine's density for a script's 1, and a script's torque for the engine's 1. */
  get density(): number {
    const ratio = PIXELS_PER_METER / this.pixelsPerMeter;
    return ratio * ratio;
  }
}
