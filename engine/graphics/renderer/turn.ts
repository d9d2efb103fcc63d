const STEPS = 256;
const STEP = (2 * Math.PI) / STEPS;
const SINES = Float64Array.from({ length: STEPS }, (_, i) => Math.sin(i * STEP));

/** What `turnTo` last found. */
export const turn = { cos: 1, sin: 0 };

/**
 * Finds the cosine and sine of an angle in a list, to within 1e-9, from the nearest entry of a table.
 * `Math.cos` and `Math.sin` together take as long as all the rest of a sprite.
 */
export function turnTo(values: Float64Array, at: number): void {
  const steps = values[at] * (1 / STEP);
  const nearest = Math.floor(steps + 0.5);
  const rest = (steps - nearest) * STEP;
  const cosRest = 1 - rest * rest * 0.5;
  const sinRest = rest - rest * rest * rest * (1 / 6);
  const entry = nearest & (STEPS - 1);
  const sin = SINES[entry];
  const cos = SINES[(entry + STEPS / 4) & (STEPS - 1)];
  turn.cos = cos * cosRest - sin * sinRest;
  turn.sin = sin * cosRest + cos * sinRest;
}
