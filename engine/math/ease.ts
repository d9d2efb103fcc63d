import { cos, pow, sin } from './portable';

/** Turns progress from 0 to 1 into eased progress, which starts at exactly 0 and ends at exactly 1. */
export type Easing = (t: number) => number;

/** The shape of a curve. `back` and `elastic` overshoot, and `bounce` rebounds from its end. */
export type EaseFamily =
  'sine' | 'quad' | 'cubic' | 'quart' | 'quint' | 'expo' | 'circ' | 'bounce' | 'back' | 'elastic';

/** Where the curve is applied: at the start, at the end, at both, or in the middle. */
export type EaseForm = 'In' | 'Out' | 'InOut' | 'OutIn';

/** The name of one of the 41 easings. */
export type EaseName = 'linear' | `${EaseFamily}${EaseForm}`;

const OVERSHOOT = 1.70158;
const ELASTIC_PERIOD = 0.3;

/** Robert Penner's curves, each in its "in" form. */
const curves: Record<EaseFamily, Easing> = {
  sine: (t: number) => 1 - cos((t * Math.PI) / 2),
  quad: (t: number) => t * t,
  cubic: (t: number) => t * t * t,
  quart: (t: number) => t * t * t * t,
  quint: (t: number) => t * t * t * t * t,
  expo: (t: number) => pow(2, 10 * (t - 1)),
  circ: (t: number) => 1 - Math.sqrt(1 - t * t),
  bounce: (t: number) => 1 - fall(1 - t),
  back: back(OVERSHOOT),
  elastic: (t: number) =>
    -pow(2, 10 * (t - 1)) * sin(((t - 1 - ELASTIC_PERIOD / 4) * 2 * Math.PI) / ELASTIC_PERIOD),
};

/** The 41 easings. Each but `linear` is named by its family and its form, as `cubicOut` is. Each clamps its argument to 0–1. */
export const ease = Object.freeze(
  Object.fromEntries([['linear', pinned((t) => t)], ...Object.entries(curves).flatMap(forms)]),
) as Readonly<Record<EaseName, Easing>>;

function forms([family, curve]: [string, Easing]): [string, Easing][] {
  const easeIn = pinned(curve);
  // Squeezed into half the time, `back` needs more overshoot to swing out as far.
  const half = family === 'back' ? pinned(back(OVERSHOOT * 1.525)) : easeIn;
  return [
    [`${family}In`, easeIn],
    [`${family}Out`, mirrored(easeIn)],
    [`${family}InOut`, joined(half, mirrored(half))],
    [`${family}OutIn`, joined(mirrored(easeIn), easeIn)],
  ];
}

function pinned(curve: Easing): Easing {
  return (t) => (t <= 0 ? 0 : t >= 1 ? 1 : curve(t));
}

function mirrored(curve: Easing): Easing {
  return (t) => 1 - curve(1 - t);
}

function joined(first: Easing, second: Easing): Easing {
  return (t) => (t < 0.5 ? first(2 * t) / 2 : 0.5 + second(2 * t - 1) / 2);
}

function back(overshoot: number): Easing {
  return (t) => t * t * ((overshoot + 1) * t - overshoot);
}

/** A drop and three bounces, each a quarter as high as the last. */
function fall(t: number): number {
  const time = t * 2.75;
  const arc = (peakTime: number, height: number): number =>
    (time - peakTime) * (time - peakTime) + 1 - height;
  if (time < 1) return arc(0, 1);
  if (time < 2) return arc(1.5, 1 / 4);
  return time < 2.5 ? arc(2.25, 1 / 16) : arc(2.625, 1 / 64);
}
