import { expect, onTestFinished, test, vi } from 'vitest';
import { HeadlessRun } from '../headless/headless-run';
import { createProject } from '../project/project';

async function problemOf(file, code) {
  try {
    const run = await HeadlessRun.start(createProject({ files: { [file]: code } }), () => {});
    run.advance(600);
  } catch ({ problem }) {
    return [problem.message, ...problem.stack.map(({ line }) => line)];
  }
}

test.each([
  ['main.ts', 'const f = () => 1 + g();\nconst g = () => 1 + f();\nf();', [1, 2]],
  ['main.ts', '\nclass A extends GameObject { a = this.add(new A()); }\nan.add(new A());', [2]],
  ['main.ts', '\nconst f = () => [2, 1].sort(f);\nan.timer.after(0.1, f);', [2]],
  ['main.ts', '\nconst f = () => (console.log({ f }), f());\nan.action(f);', [2]],
  ['main.lua', '\nlocal function f() return 1 + f() end\nf()', [2]],
  ['main.lua', '\nfunction update() ("a"):gsub(".", update) end', [2]],
  ['main.lua', '\nfunction update() coroutine.wrap(update)() end', [2]],
  [
    'main.lua',
    '\nfunction f() t = timer_new() timer_after(t, 0, f) timer_update(t, 1) end f()',
    [2],
  ],
])(
  'endless recursion in %s is named, with each of its lines once: %j',
  async (file, code, lines) => {
    const [message, ...at] = await problemOf(file, code);
    expect(message).toMatch(/^[^.]*stack[^.]*\. Look for a function that calls itself/);
    expect(at.sort()).toEqual(lines);
  },
);

test('Box2D says so when it is given no more memory', async () => {
  const refusal = vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(() => {
    throw new RangeError('Unable to grow instance memory');
  });
  onTestFinished(() => refusal.mockRestore());
  const [message] = await problemOf(
    'main.ts',
    `an.physics.tag('a');
     for (let x = 0; ; x += 20) an.add(new GameObject({ x })).add(new Collider('a', 'static', { circle: 8 }));`,
  );
  expect(message).toContain('running out of memory');
});
