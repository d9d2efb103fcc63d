import { cos, exp, sin } from '../math/portable';

/** Any closer and slower than this, a spring lands exactly on its target and costs nothing more. */
export const SETTLED = 1e-6;

/** What a step of `dt` does to the offset from the target and the velocity: a 2×2 matrix. */
export interface Step {
  dt: number;
  offsetKept: number;
  offsetGained: number;
  velocityKept: number;
  velocityGained: number;
}

/** The damped oscillator's own solution. Unlike a numerical step, it is stable however long. */
export function exactStep(frequency: number, bounce: number, dt: number): Step {
  const natural = 2 * Math.PI * frequency;
  const drag = natural * (1 - bounce);
  const swing = bounce * (2 - bounce);
  const [cosine, sine] = (swing < 0 ? creep : oscillate)(
    drag,
    natural * Math.sqrt(Math.abs(swing)),
    dt,
  );
  return {
    dt,
    offsetKept: cosine + drag * sine,
    offsetGained: sine,
    velocityKept: cosine - drag * sine,
    velocityGained: -natural * natural * sine,
  };
}

export function valueAfter(step: Step, target: number, offset: number, velocity: number): number {
  return target + offset * step.offsetKept + velocity * step.offsetGained;
}

export function velocityAfter(step: Step, offset: number, velocity: number): number {
  return velocity * step.velocityKept + offset * step.velocityGained;
}

function oscillate(drag: number, rate: number, dt: number): [number, number] {
  const decay = exp(-drag * dt);
  return [decay * cos(rate * dt), decay * (rate === 0 ? dt : sin(rate * dt) / rate)];
}

/** Below a bounce of 0, the hyperbolic functions take the place of those. */
function creep(drag: number, rate: number, dt: number): [number, number] {
  const [slow, fast] = [exp((rate - drag) * dt), exp((-rate - drag) * dt)];
  return [(slow + fast) / 2, (slow - fast) / (2 * rate)];
}
