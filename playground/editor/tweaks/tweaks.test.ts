import { ChangeSet, EditorState, Text } from '@codemirror/state';
import { describe, expect, test } from 'vitest';
import { languageOf } from '../syntax';
import { colourAt } from './colours';
import { numberAt } from './numbers';
import { tuningEdits } from './write-tuning';

/** The code once the literal at its `|` has been spelt for this value. */
function respelt(find, code, value, file = 'main.ts') {
  const doc = code.replace('|', '');
  const literal = find(
    EditorState.create({ doc, extensions: languageOf(file) }),
    code.indexOf('|'),
  );
  return literal && doc.slice(0, literal.from) + literal.spell(value) + doc.slice(literal.to);
}

test.each([
  ['x = |0.10', 20, 'x = 0.30'],
  ['x = 0.1|', 2, 'x = 0.3'],
  ['f(|1)', -3, 'f(-2)'],
  ['f(a, -|1)', 1, 'f(a, 0)'],
  ['f(a, -|0.5)', 7, 'f(a, 0.2)'],
  ['a - |1', 3, 'a + 2'],
  ['a - |1', 1, 'a - 0'],
  ['a+|1*b', -3, 'a-2*b'],
  ['a! - |1', 2, 'a! + 1'],
  ['a++ - |1', 2, 'a++ + 1'],
  ['a /* b */ - |1', 2, 'a /* b */ + 1'],
  ['a\n  - |1', 2, 'a\n  + 1'],
  ['a * -|1', 2, 'a * 1'],
  ['a-+|1', -2, 'a- -1'],
  ['a - |2 ** b', -3, 'a - (-1) ** b'],
  ["'a' + |1", -2, "'a' + -1"],
  ['() => { return-|1 }', 2, '() => { return 1 }'],
  ['0x|10', 1, undefined],
  ['|1e-3', 1, undefined],
  ["'|1'", 1, undefined],
  ['a|1 // 1', 1, undefined],
])('%j after %i steps is %j', (code, steps, expected) => {
  expect(respelt(numberAt, code, steps)).toBe(expected);
});

test('numbers step in shaders and JSON too, and a float stays a float', () => {
  expect(respelt(numberAt, 'x = y - |1.;', 3, 'a.frag')).toBe('x = y + 2.;');
  expect(respelt(numberAt, '[-|1]', 3, 'a.json')).toBe('[2]');
});

test.each([
  ["color('#|f0f8')", '#102030', "color('#10203088')"],
  ['color("#|ff00ff")', '#102030', 'color("#102030")'],
  ['rg|ba(1, 2, 3)', '#102030', 'rgba(16, 32, 48)'],
  ['rg|ba(1, 2, 3, fade)', '#102030', 'rgba(16, 32, 48, fade)'],
  ['h|sl(0, 1, 0.5)', '#0000ff', 'hsl(240, 1, 0.5)'],
  ['colors.bl|ue2', '#d84654', 'colors.red'],
  ['colors.bl|ue', '#102030', 'rgba(16, 32, 48)'],
  ['rg|ba(1, 2, 3 * a)', '#102030', undefined],
  ['// colors.bl|ue', '#102030', undefined],
  ['my.colors.bl|ue', '#102030', undefined],
])('%s set to %s is %s', (code, hex, expected) => {
  expect(respelt(colourAt, code, hex)).toBe(expected);
});

describe('writing values back', () => {
  function write(code, tuning, controls = []) {
    const files = typeof code === 'string' ? { 'main.ts': code } : { ...code };
    const { edits, unwritten } = tuningEdits({ files, tuning }, controls);
    for (const [file, changes] of edits) {
      const text = Text.of(files[file].split('\n'));
      files[file] = ChangeSet.of(changes, text.length).apply(text).toString();
    }
    return [...Object.values(files), ...unwritten];
  }

  test('sets sliders and switches, and puts a choice first', () => {
    const code = "tune({ a: [-1, -5, 5], 'b c': /* on */ true, d: ['x', 'y', 'z'], e: [1, 0, 2] })";
    expect(write(code, { a: 2.5, 'b c': false, d: 'z' })).toEqual([
      "tune({ a: [2.5, -5, 5], 'b c': /* on */ false, d: ['z', 'x', 'y'], e: [1, 0, 2] })",
    ]);
  });

  test('follows constants, spreads and imports', () => {
    const files = {
      'main.ts':
        "import { all as specs } from './b'; const a = [1, 0, 9] as const; tune({ a, ...specs });",
      'b.ts': 'export const all: Specs = ({ b: [1, 0, 9] }) satisfies Specs;',
    };
    expect(write(files, { a: 2, b: 3 })).toEqual([
      files['main.ts'].replace('[1', '[2'),
      files['b.ts'].replace('[1', '[3'),
    ]);
  });

  test('takes the constant that is in scope', () => {
    const code = 'const s = { a: true }; function f() { const s = { a: true }; tune(s); }';
    expect(write(code, { a: false })).toEqual([code.replace('true }; tune', 'false }; tune')]);
  });

  test.each([
    'tune({ a: [2 * 3, 0, 9] })',
    'const start = 1; tune({ a: [start, 0, 9] })',
    'const unit = [1, 0, 9]; tune({ a: unit, b: unit })',
    'const s = { a: [1, 0, 9] }; const f = (s) => tune(s);',
    'const s = { ...s }; const t = t; tune(s); tune(t); tune();',
    'tune({ a: true }); other({ a: [1, 0, 9] })',
  ])('leaves %s alone, and says so', (code) => {
    expect(write(code, { a: 2 })).toEqual([code, 'a']);
  });

  test('writes what the slider shows, and keeps its step', () => {
    const slider = { name: 'a', kind: 'slider', initial: 0.5, min: 0, max: 20, step: 0.1 };
    expect(write('tune({ a: [0.5, 0, 20] })', { a: 99 }, [slider])).toEqual([
      'tune({ a: [20, 0, 20, 0.1] })',
    ]);
  });
});
