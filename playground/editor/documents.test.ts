import { history, undo, undoDepth } from '@codemirror/commands';
import { ChangeSet, Text } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createProject } from '../project/project';
import { differences } from './differences';
import { Documents, fileName } from './documents';
import { renameEdits, withRenamed } from './rename';

const open = (files) => new Documents(files, history(), () => {});
const type = (documents, file, insert) =>
  documents.edit(new Map([[file, [{ from: 0, to: 0, insert }]]]));

function undone(documents, file) {
  undo({ state: documents.stateOf(file), dispatch: ({ state }) => documents.keep(state) });
  return documents.stateOf(file).doc.toString();
}

function rename(files, from, to, assets = {}, documents = open(files)) {
  const renamed = withRenamed(createProject({ files, assets }), from, to);
  return documents.rename(from, to, renamed.files, renameEdits(files, from, to));
}

test('the differences of two texts turn one into the other', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', 'c', ' ', '\n'), maxLength: 40 });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const changes = ChangeSet.of(differences(before, after), before.length);
      expect(changes.apply(Text.of(before.split('\n'))).toString()).toBe(after);
    }),
  );
});

test('text replaced from outside leaves a cursor between the changes alone, and can be undone', () => {
  const documents = open({ 'main.ts': 'one\ntwo\nthree' });
  documents.keep(documents.stateOf('main.ts').update({ selection: { anchor: 5 } }).state);
  documents.follow({ 'main.ts': 'first\r\ntwo\r\nlast' });
  expect(documents.stateOf('main.ts').selection.main.head).toBe(7);
  expect(undone(documents, 'main.ts')).toBe('one\ntwo\nthree');
});

test('a restored file has its history back, and a new one of its name does not', () => {
  const documents = open({ 'a.ts': 'a' });
  const files = type(documents, 'a.ts', 'typed ');
  documents.follow({});
  documents.follow(files);
  expect(undoDepth(documents.stateOf('a.ts'))).toBe(1);
  documents.follow({});
  documents.follow({ 'a.ts': '' });
  expect(undone(documents, 'a.ts')).toBe('');
});

test('a rename mends imports both ways, each in its own style', () => {
  const files = {
    'main.ts': `import { a } from './a';\r\nexport * from "./a.ts";\nimport './b';\nlog('./a'); // from './a'`,
    'a.ts': "import type { B } from './b';\nimport data from './deep/data.json';\nlet broken = ;",
    'b/index.ts': "type A = import('../a').A;",
    'deep/data.json': '{}',
  };
  expect(rename(files, 'a.ts', 'deep/z.ts')).toEqual({
    'main.ts': `import { a } from './deep/z';\nexport * from "./deep/z.ts";\nimport './b';\nlog('./a'); // from './a'`,
    'deep/z.ts':
      "import type { B } from '../b/index';\nimport data from './data.json';\nlet broken = ;",
    'b/index.ts': "type A = import('../deep/z').A;",
    'deep/data.json': '{}',
  });
});

test('a rename does not let the new name capture the import of another file', () => {
  const files = { 'main.ts': "import './a';", 'a.js': '', 'b.ts': '' };
  expect(rename(files, 'b.ts', 'a/index.ts')['main.ts']).toBe("import './a';");
  expect(
    rename({ ...files, 'main.ts': "import './c';", 'c/index.ts': '' }, 'b.ts', 'c.ts'),
  ).toMatchObject({
    'main.ts': "import './c/index';",
  });
});

test("an asset's path changes where a string spells just that", () => {
  const files = {
    'main.ts': "an.image('a.png'); an.image(`./a.png`); log('see a.png', 'b/a.png');",
    'level.json': '{ "tiles": "a.png" }',
  };
  expect(rename(files, 'a.png', "Jo's.png", { 'a.png': new Uint8Array() })).toEqual({
    'main.ts': "an.image('Jo\\'s.png'); an.image(`./Jo's.png`); log('see a.png', 'b/a.png');",
    'level.json': `{ "tiles": "Jo's.png" }`,
  });
});

test('a renamed file keeps its history, in which mending its imports is one step', () => {
  const documents = open({ 'main.ts': '', 'a.ts': "import './main';" });
  rename(type(documents, 'a.ts', 'typed;'), 'a.ts', 'b/a.js', {}, documents);
  expect(documents.stateOf('b/a.js').facet(fileName)).toBe('b/a.js');
  expect(documents.stateOf('b/a.js').doc.toString()).toBe("typed;import '../main';");
  expect(undone(documents, 'b/a.js')).toBe("typed;import './main';");
  expect(undone(documents, 'b/a.js')).toBe("import './main';");
});

test.each([
  ['a.ts', 'main.ts', 'already has'],
  ['a.ts', '../a.ts', 'not a usable'],
  ['a.ts', 'a.png', 'another kind'],
  ['main.ts', 'b.ts', 'needs a main.ts'],
  ['gone.ts', 'b.ts', 'has no'],
])('renaming %s to %s is refused', (from, to, reason) => {
  expect(() => rename({ 'main.ts': '', 'a.ts': '' }, from, to)).toThrow(reason);
});

test('a main file that turns to Lua and back leaves the imports of it as they were', () => {
  const files = { 'main.ts': '', 'a.ts': "import './main';" };
  expect(rename(rename(files, 'main.ts', 'main.lua'), 'main.lua', 'main.ts')).toEqual(files);
});
