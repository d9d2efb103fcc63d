import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Assets } from '../../assets/assets';
import { Simulation } from '../../core/simulation';
import { box2d } from '../../testing/game';
import { LuaScript } from '../script';
import probeSource from './probe.lua?raw';

const module = new WebAssembly.Module(readFileSync('node_modules/wasmoon/dist/glue.wasm'));
const ALL_RESULTS = -1;

/** Which file has to call which functions. The first match decides, and the last matches any name. */
const SUBJECTS = {
  prelude:
    /^(array\.|table\.|spring_|color|hsl_|rgb|class$|entity|make_entity|process_|collection_)/,
  motion: /^(timer|shake|camera)_/,
  drawing: /^(layer|image|spritesheet|animation|texture|font|shader|emoji|set_draw|[gs]et_filter)/,
  devices: /^(bind|unbind|input_|is_|key_|mouse_|gamepad_|sound_|music_|audio_)/,
  physics: /^(collider|physics_|joint_|query_|raycast_|(collision|sensor|hit)_entities)/,
  engine: /^/,
};

export let simulation: Simulation;
export let script: LuaScript;
/** What the run has printed, each line after its level. */
export let printed: string[];

let probe;
let given: string[];
const called = new Set<string>();

/** Assets for {@link start}, which need an empty main file. */
export const withMain = (files = {}) => ({ 'main.lua': '', ...files });

/** Starts a Lua game, runs `code` in it, and makes it the one that the other functions here mean. */
export function start(code = '', options = {}) {
  simulation?.dispose();
  simulation = new Simulation({ box2d, assets: new Assets(withMain()), ...options });
  printed = [];
  simulation.load(() => {
    script = new LuaScript(module, (level, text) => printed.push(`${level}: ${text}`));
    const { lua } = script;
    lua.protect(() => {
      const note = lua.native('', () => void called.add(lua.string(1)));
      lua.call(() => lua.global('load'), [probeSource], 1);
      lua.call(lua.at(1), [note], 1);
      probe = lua.keep(lua.at(2));
    });
    return script.load('main.lua');
  });
  given = ask('watch')[0].split(' ');
  run(code);
}

function ask(name: string, code = '') {
  const { lua } = script;
  let results;
  lua.protect(() => {
    lua.call(() => (probe(), lua.field(-1, name), lua.collapse()), [code], ALL_RESULTS);
    results = Array.from({ length: lua.top }, (_, i) => lua.data(i + 1));
  });
  return results;
}

/** Runs statements. */
export const run = (code: string) => void ask('run', code);

/** The value of an expression, or a list if there are several. An empty table reads as `{}`. */
export function read(expressions: string) {
  const values = ask('read', expressions);
  return values.length > 1 ? values : values[0];
}

/** Values as `tostring` gives them, which tells `1` from `1.0`. */
export const shown = (expressions: string): string => ask('shown', expressions)[0];

/** The message that `pcall` catches from statements. */
export const failure = (code: string): string => ask('failure', code)[0];

/** Runs ticks, the first of which starts with these events. */
export function step(ticks = 1, ...events) {
  for (let done = 0; done < ticks; done++) simulation.step(done === 0 ? events : []);
}

/** Matches data whose numbers are all close to these. */
export function near(expected, digits = 6) {
  if (typeof expected === 'number') return expect.closeTo(expected, digits);
  if (Array.isArray(expected)) return expected.map((each) => near(each, digits));
  if (typeof expected !== 'object') return expected;
  return Object.fromEntries(Object.entries(expected).map(([k, v]) => [k, near(v, digits)]));
}

/** Tests that each piece of code raises an error which holds its text. */
export function testMistakes(setUp: () => void, mistakes: Record<string, string>) {
  test('a wrong argument is an error that says what is wrong, and that pcall catches', () => {
    setUp();
    for (const [code, message] of Object.entries(mistakes))
      expect.soft(failure(code), code).toContain(message);
  });
}

/** Goes last in a file, and fails if a function of its subject was never called by the tests above. */
export function testCoverage(subject: keyof typeof SUBJECTS) {
  test('the tests above have called every function of their subject', () => {
    const subjectOf = (name) => Object.keys(SUBJECTS).find((each) => SUBJECTS[each].test(name));
    const ours = given.filter((name) => subjectOf(name) === subject);
    expect(ours).not.toEqual([]);
    expect(ours.filter((name) => !called.has(name)).sort()).toEqual([]);
  });
}
