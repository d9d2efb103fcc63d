import type { LuaEntry, LuaSubject } from './entry';

const CURVES = {
  sine: 'a gentle sine curve',
  quad: 'the square',
  cubic: 'the cube',
  quart: 'the fourth power',
  quint: 'the fifth power',
  expo: 'an exponential curve',
  circ: 'a quarter of a circle',
  bounce: 'a run of bounces',
  back: 'a curve that overshoots',
  elastic: 'a springy wobble',
};

const FORMS = [
  ['in', 'In', 'at the start'],
  ['out', 'Out', 'at the end'],
  ['in_out', 'InOut', 'at both ends'],
  ['out_in', 'OutIn', 'in the middle'],
];

const easings = Object.entries(CURVES).flatMap(([family, curve]) =>
  FORMS.map(([form, tsForm, where]): LuaEntry => ({
    usage: `math.${family}_${form}(t)`,
    returns: 'number',
    doc: `Eases ${where}, by ${curve}.`,
    ts: `ease.${family}${tsForm}`,
  })),
);

export const maths: LuaSubject = {
  slug: 'maths',
  title: 'Maths and chance',
  entries: [
    {
      usage: 'math.lerp(t, a, b)',
      returns: 'number',
      doc: 'Gives the number that is the fraction `t` of the way from `a` to `b`, or beyond. Mind that `t` is first.',
      ts: 'lerp',
    },
    {
      usage: 'math.lerp_angle(t, a, b)',
      returns: 'angle',
      doc: 'Turns from one angle towards another by the shorter way, with `t` kept between 0 and 1.',
      ts: 'lerpAngle',
    },
    {
      usage: 'math.lerp_dt(fraction, seconds, dt, a, b)',
      returns: 'number',
      doc: 'Takes one step from `a` towards `b`, at a rate that covers `fraction` of the gap in `seconds`.',
      ts: 'lerpDt',
    },
    {
      usage: 'math.lerp_angle_dt(fraction, seconds, dt, a, b)',
      returns: 'angle',
      doc: 'Like `math.lerp_dt`, for angles.',
      ts: 'lerpAngleDt',
    },
    {
      usage: 'math.damping(fraction, seconds, dt, value)',
      returns: 'number',
      doc: 'Shrinks a value by one step, at a rate that takes off `fraction` of it in `seconds`.',
      ts: 'damping',
    },
    {
      usage: 'math.clamp(value, min, max)',
      returns: 'number',
      doc: 'Keeps a value between two others.',
      ts: 'clamp',
    },
    {
      usage: 'math.remap(value, from_a, from_b, to_a, to_b)',
      returns: 'number',
      doc: 'Carries a value from one range to another. It may land outside.',
      ts: 'remap',
    },
    {
      usage: 'math.loop(value, length)',
      returns: 'number',
      doc: 'Wraps a value round, to lie from 0 up to `length`.',
      ts: 'loop',
    },
    { usage: 'math.sign(value)', returns: 'number', doc: 'Gives -1, 0 or 1.', ts: 'sign' },
    {
      usage: 'math.snap(value, grid)',
      returns: 'number',
      doc: 'Rounds to the nearest multiple of `grid`, and upwards from half way.',
      ts: 'snap',
    },
    { usage: 'math.length(x, y)', returns: 'number', doc: 'Measures a vector.', ts: 'length' },
    {
      usage: 'math.angle(x, y)',
      returns: 'angle',
      doc: "Gives a vector's direction, in radians clockwise from the right.",
      ts: 'angle',
    },
    {
      usage: 'math.angle_to_point(x1, y1, x2, y2)',
      returns: 'angle',
      doc: 'Gives the direction from the first point to the second.',
      ts: 'angleToPoint',
    },
    {
      usage: 'math.distance(x1, y1, x2, y2)',
      returns: 'number',
      doc: 'Measures between two points.',
      ts: 'distance',
    },
    {
      usage: 'math.normalize(x, y)',
      returns: 'x, y',
      doc: 'Scales a vector to a length of 1, unless it has none.',
      ts: 'normalize',
    },
    {
      usage: 'math.direction(angle)',
      returns: 'x, y',
      doc: 'Gives the vector of length 1 that points this way.',
      ts: 'direction',
    },
    { usage: 'math.rotate(x, y, angle)', returns: 'x, y', doc: 'Turns a vector.', ts: 'rotate' },
    {
      usage: 'math.limit(x, y, max)',
      returns: 'x, y',
      doc: 'Shortens a vector that is longer than `max`.',
      ts: 'limit',
    },
    {
      usage: 'math.reflect(angle, nx, ny)',
      returns: 'angle',
      doc: 'Gives the direction after a bounce off a surface with this normal.',
      ts: 'reflect',
    },
    {
      usage: 'random_create(seed)',
      returns: 'rng',
      doc: "Makes a generator with a sequence of its own. The other `random_` functions use the run's generator unless their last argument is one of these.",
      ts: 'Random.constructor',
    },
    {
      usage: 'random_seed(seed, rng?)',
      doc: 'Starts a generator again from a seed.',
      ts: 'Random.setSeed',
    },
    {
      usage: 'random_get_seed(rng?)',
      returns: 'seed',
      doc: 'Gives the seed that a generator started from.',
      ts: 'Random.seed',
    },
    {
      usage: 'random_float_01(rng?)',
      returns: 'number',
      doc: 'Picks a number from 0 to 1.',
      ts: 'Random.float',
    },
    {
      usage: 'random_float(min, max, rng?)',
      returns: 'number',
      doc: 'Picks a number in a range.',
      ts: 'Random.float',
    },
    {
      usage: 'random_int(min, max, rng?)',
      returns: 'integer',
      doc: 'Picks a whole number, which may be either of the two.',
      ts: 'Random.int',
    },
    {
      usage: 'random_angle(rng?)',
      returns: 'angle',
      doc: 'Picks a direction.',
      ts: 'Random.angle',
    },
    {
      usage: 'random_bool(percent=50, rng?)',
      returns: 'boolean',
      doc: 'Is true this many times in a hundred.',
      ts: 'Random.bool',
    },
    {
      usage: 'random_sign(percent=50, rng?)',
      returns: 'integer',
      doc: 'Is 1 this many times in a hundred, and otherwise -1.',
      ts: 'Random.sign',
    },
    {
      usage: 'random_normal(mean=0, stddev=1, rng?)',
      returns: 'number',
      doc: 'Picks a number from a bell curve.',
      ts: 'Random.normal',
    },
    {
      usage: 'random_choice(list, rng?)',
      returns: 'item or nil',
      doc: 'Picks an item, if the list has any.',
      ts: 'Random.choice',
    },
    {
      usage: 'random_choices(list, count, rng?)',
      returns: 'list',
      doc: 'Picks up to `count` items, and none of them twice.',
      ts: 'Random.choices',
    },
    {
      usage: 'random_weighted(weights, rng?)',
      returns: 'index',
      doc: 'Picks a place in a list of numbers, the more often the larger its number is.',
      ts: 'Random.weighted',
    },
    {
      usage: 'noise(x, y=0, z=0)',
      returns: 'number',
      doc: 'Gives Perlin noise from -1 to 1, which changes smoothly from place to place. It is the same whatever the seed.',
      ts: 'Random.noise',
    },
    {
      usage: 'math.linear(t)',
      returns: 'number',
      doc: 'Keeps an even pace. Like every easing, it holds `t` between 0 and 1, and can be given to `timer_tween`.',
      ts: 'ease.linear',
    },
    ...easings,
  ],
};
