import { expect } from '@playwright/test';
import { linkTo, site } from '../../site/testing/browser';
import {
  ISOLATED,
  NOT_ISOLATED,
  open,
  reach,
  runCode,
  test,
  textOf,
} from '../../site/testing/own-browser';

/** So that the heap is soon full. */
const SMALL_HEAP = '--js-flags=--max-old-space-size=200';
const GREEDY = 'const all = []; for (;;) all.push(Array(1e5).fill(0.5));';

async function expectHeldBackThenMended(page) {
  expect(await textOf(page, '[role=alert]')).toContain('hung or crashed the last time');
  expect(await textOf(page, '.cm-content')).toBe(GREEDY);
  expect(await page.$('iframe')).toBeNull();
  await runCode(page, '// mended');
  await reach(page, 'running');
}

test('when a script fills the memory of an isolated frame, the page says so and goes on', async ({
  launch,
}) => {
  const page = await open(await launch([...ISOLATED, SMALL_HEAP]), linkTo(GREEDY));
  await reach(page, 'hung');
  expect(await textOf(page, '[role=alert]')).toContain('ran out of memory');
  await runCode(page, '// mended');
  await reach(page, 'running');
});

for (const [where, address, editor] of [
  ['the playground', 'playground/'],
  ['an embed', 'examples/tweens/', '.code-body pre'],
]) {
  test(`when an edit in ${where} takes the whole tab down, a new tab has it and does not run it`, async ({
    launch,
  }) => {
    const browser = await launch([...NOT_ISOLATED, SMALL_HEAP]);
    const first = await open(browser, site(address));
    await reach(first, 'running');
    if (editor) await first.locator(editor).click();
    const crash = new Promise((resolve) => first.once('error', resolve));
    // The last key may never be answered.
    await Promise.race([crash, runCode(first, GREEDY).then(() => crash)]);
    await first.close();

    const second = await open(browser, site(address));
    await expectHeldBackThenMended(second);
    // A tab that is only closed has not crashed.
    await second.close();
    await reach(await open(browser, site(address)), 'running');
  });
}
