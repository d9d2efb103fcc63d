import { expect, test } from 'vitest';
import { createProject } from '../project/project';
import { writeReplayFile } from '../replay/replay-file';
import { keyboardPlay, madeUpReplay } from '../testing/human-input';
import { FileActions } from './actions';
import { contentOf, withChanges } from './edits';
import { allNames } from './names';
import { treeRows } from './tree';

function desk() {
  const view = {
    project: createProject({
      files: { 'main.ts': 'main', 'foes/bat.ts': 'bat', 'foes/rat.ts': 'rat' },
      assets: { 'hero.png': new Uint8Array([1]) },
    }),
  };
  const notices = [];
  const losses = [];
  const watched = [];
  const setProject = (project) => (view.project = project);
  const actions = new FileActions({
    player: { view, setProject, watchReplay: () => watched.push(view.project) },
    notify: (notice) => notices.push(notice),
    show() {},
    onLoss: (_, names) => losses.push(...names),
    async renameFile(from, to) {
      const content = contentOf(view.project, from);
      setProject(
        withChanges(view.project, [
          [from, undefined],
          [to, content],
        ]),
      );
    },
  });
  const upload = (files) =>
    actions.upload(Object.entries(files).map(([name, data]) => ({ name, file: new Blob([data]) })));
  return {
    view,
    notices,
    losses,
    watched,
    actions,
    upload,
    names: () => allNames(view.project).sort(),
  };
}

test('a typed name is tidied, and gets the usual ending', () => {
  const { actions, view, names } = desk();
  for (const typed of [' player ', './maps\\cafe\u0301.json', 'glow.frag'])
    expect(actions.create(typed)).toBeUndefined();
  expect(names()).toEqual(expect.arrayContaining(['player.ts', 'maps/café.json']));
  expect(view.project.files['glow.frag']).toContain('void main()');
});

test.each([
  ['', 'needs a name'],
  ['Foes/BAT.ts', 'already has foes/bat.ts'],
  ['hero.png/a.ts', 'already has hero.png'],
  ['main.js', 'starts from main.ts'],
  ['../up.ts', 'not a usable'],
  ['what?.ts', 'cannot hold'],
  ['project.json', 'kept for'],
  ['.secret.ts', 'Hidden'],
  ['a.png', 'uploaded'],
  ['Big.TS', 'lower case'],
])('"%s" is refused as a new file', (typed, reason) => {
  const { actions, names } = desk();
  expect(actions.create(typed)).toContain(reason);
  expect(names()).toHaveLength(4);
});

test('files and folders are renamed, but never over another file or out of their kind', async () => {
  const { actions, names } = desk();
  expect(actions.rename('main.ts', 'game')).toContain('starts from this file');
  expect(actions.rename('foes/bat.ts', 'foes/rat')).toContain('already has');
  expect(actions.rename('hero.png', 'hero.txt')).toContain('.png');
  expect(actions.rename('foes/', 'foes/deep')).toContain('inside itself');
  expect(await actions.rename('hero.png', 'art/Hero')).toBe('art/Hero.png');
  await actions.rename('foes/', 'enemies');
  await actions.rename('main.ts', 'main.js');
  expect(names()).toEqual(['art/Hero.png', 'enemies/bat.ts', 'enemies/rat.ts', 'main.js']);
});

test('a deletion is undone, and so is what the undoing replaced', () => {
  const { actions, view, notices, names } = desk();
  actions.remove('foes/');
  expect(names()).toEqual(['hero.png', 'main.ts']);
  view.project = withChanges(view.project, [['foes/bat.ts', 'new bat']]);
  notices.pop().undo();
  expect(view.project.files).toMatchObject({ 'foes/bat.ts': 'bat', 'foes/rat.ts': 'rat' });
  notices.pop().undo();
  expect(view.project.files['foes/bat.ts']).toBe('new bat');
});

test('an undo that would pass a limit says that it failed, and works once there is room', async () => {
  const { actions, upload, notices, losses, names } = desk();
  const large = new Uint8Array(15 * 2 ** 20);
  await upload({ 'a.ogg': large });
  actions.remove('a.ogg');
  expect(losses).toEqual(['a.ogg']);
  const { undo } = notices.pop();
  await upload({ 'b.ogg': large });
  expect(undo()).toBe(false);
  actions.remove('b.ogg');
  expect(undo()).toBe(true);
  expect(names()).toContain('a.ogg');
});

test('uploads are read as people save them, and each that is refused is named', async () => {
  const { upload, view, notices } = desk();
  await upload({
    'glow.FRAG': '\ufeffa\r\nb',
    'hero.png': new Uint8Array([2]),
    '.DS_Store': '',
    'latin.txt': new Uint8Array([0xe9]),
    'film.ogg': new Uint8Array(26 * 2 ** 20),
  });
  expect(view.project.files['glow.FRAG']).toBe('a\nb');
  expect(view.project.assets).toEqual({ 'hero.png': new Uint8Array([2]) });
  expect(notices.pop().text.split('\n')).toEqual([
    expect.stringMatching(/^latin.txt .*UTF-8/),
    expect.stringMatching(/^film.ogg .*25 MB/),
  ]);
  notices.pop().undo();
  expect(view.project).toEqual(desk().view.project);
});

test('an uploaded replay is played as it was recorded, with the code that came with it', async () => {
  const { upload, view, notices, losses, watched, names } = desk();
  const [old, replay] = [1, 2].map((seconds) => madeUpReplay(keyboardPlay(seconds), seconds));
  const file = writeReplayFile({ ...replay, tuning: { size: 2, speed: 1 } });
  const before = (view.project = { ...view.project, replay: old, tuning: { size: 2, speed: 9 } });

  await upload({ 'a.replay': file, 'b.replay': file, 'tests/c.replay': file });
  expect(notices.pop().text).toMatch(
    /^tests\/c.replay .*without its folder.*\n.*a.replay or b.replay/,
  );
  await upload({ 'cut.replay': file.slice(0, -9) });
  expect(notices.pop().text).toContain('cut.replay: this is not valid JSON');
  expect(view.project).toBe(before);

  await upload({ 'run.replay': file, 'new.ts': '' });
  expect(watched).toEqual([view.project]);
  expect(view.project.replay.input).toBe(replay.input);
  expect(view.project.tuning).toEqual({ size: 2 });
  expect([names().length, losses]).toEqual([5, ['project.replay']]);
  notices.pop().undo();
  expect(view.project).toEqual({ ...before, files: { ...before.files, 'new.ts': '' } });
});

test('the list has the main file first, then files before folders, with numbers in order', () => {
  const names = ['b/10.ts', 'a.ts', 'b/c/d.ts', 'b/2.ts', 'main.ts', 'z.png'];
  const paths = (closed) => treeRows(names, 'main.ts', new Set(closed)).map(({ path }) => path);
  expect(paths([])).toEqual([
    'main.ts',
    'a.ts',
    'z.png',
    'b/',
    'b/2.ts',
    'b/10.ts',
    'b/c/',
    'b/c/d.ts',
  ]);
  expect(paths(['b/'])).toEqual(['main.ts', 'a.ts', 'z.png', 'b/']);
});
