import { expect, test } from '@playwright/test';
import { button, click, expectState, play, replaceCode, site } from '../../site/testing/browser';

const code = (page) => page.locator('.cm-content');
const line = (page, text) => page.locator('.cm-line', { hasText: text });
const cursorLine = (page) => page.locator('.cm-activeLine');
const option = (page, name) => page.getByRole('listbox').getByRole('option', { name, exact: true });
const log = (page) => page.getByRole('log');

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function enterOn(page, name) {
  await expect(page.getByRole('listbox').getByRole('option', { selected: true })).toContainText(
    name,
  );
  // By design, a list ignores keys for its first 75 ms. Any longer wait will do.
  await page.waitForTimeout(80);
  await press(page, 'Enter');
}

test('the playground completes, documents, checks and navigates a project', async ({ page }) => {
  const failures = [];
  page.on('pageerror', (error) => failures.push(error));
  const downloads = [];
  page.on(
    'request',
    (request) =>
      /typescript\.worker|_astro\/[^.]*lua/.test(request.url()) && downloads.push(request),
  );
  const player = await play(page, {
    'main.ts': "console.log('started');\n",
    'boom.ts':
      "/** Fails <img src=x> loudly. */\nexport function explode() {\n  throw new Error('bang');\n}\n",
  });
  await expect(log(page)).toContainText('started');
  expect(downloads).toEqual([]);

  await click(code(page));
  await press(page, 'ControlOrMeta+End');
  await page.keyboard.type('an.timer.');
  await expect(option(page, 'tween')).toBeVisible();
  await page.keyboard.type('tw');
  const info = page.locator('.cm-completionInfo');
  await expect(info).toContainText('Moves number fields of target');
  await expect(info.getByRole('link')).toHaveAttribute('href', /^\/docs\/.*#Timer\.tween$/);
  await enterOn(page, 'tween');
  await page.keyboard.type("('slow',");
  await expect(page.locator('.cm-signature b')).toContainText('target');
  await press(page, 'End');
  await expect(page.locator('.cm-signature')).toBeHidden();
  await expect(page.locator('.cm-lintRange-error')).toHaveText('tween');

  // A type error does not keep the code from running, and Enter after a whole word is a new line.
  await replaceCode(page, 'const wrong: string = 7;\nconsole.log(wrong);\n');
  await page.keyboard.type('wrong');
  await enterOn(page, 'wrong');
  await press(page, 'ControlOrMeta+Enter');
  await expect(page.locator('.cm-line')).toHaveCount(4);
  await expect(log(page)).toContainText('7');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('wrong');

  await page.keyboard.type('explo');
  await enterOn(page, 'explode');
  await expect(code(page)).toContainText("import { explode } from './boom';");
  await press(page, 'F1');
  await expect(page.locator('.cm-tooltip-hover')).toContainText('Fails <img src=x> loudly.');
  await page.keyboard.insertText('();');
  await press(page, 'ControlOrMeta+Enter');
  await expectState(player, 'error');
  await click(page.getByRole('alert').getByRole('button', { name: 'boom.ts:3' }));
  await expect(cursorLine(page)).toContainText("throw new Error('bang')");
  await expect(cursorLine(page)).toHaveClass(/cm-problemLine/);

  // Undo here has nothing to undo, since the edits were to another file.
  await press(page, 'ControlOrMeta+z');
  await click(page.getByRole('alert').getByRole('button', { name: 'main.ts:6' }));
  await expect(cursorLine(page)).toHaveText('explode();');
  await press(page, 'F12');
  await expect(cursorLine(page)).toHaveText('export function explode() {');

  await replaceCode(page, 'lerp');
  const opening = page.waitForEvent('popup');
  await line(page, 'lerp').click({ modifiers: ['ControlOrMeta'], position: { x: 10, y: 10 } });
  await expect(await opening).toHaveURL(/\/docs\/.*#lerp$/);
  expect(downloads).toHaveLength(1);
  expect(failures).toEqual([]);
});

test('an embed stays an editor without the service, and completes once that arrives', async ({
  page,
  context,
}) => {
  await context.route(/typescript\.worker/, (route) => route.abort(), { times: 1 });
  await page.goto(site('examples/tweens/'));
  await button(page, 'Edit').press('Enter');
  await expect(code(page)).toBeFocused();
  await replaceCode(page, "console.log('plain');\n");
  await expect(page.getByText('could not be downloaded')).toBeVisible();
  await press(page, 'ControlOrMeta+Enter');
  await expect(log(page)).toContainText('plain');

  await button(page, 'Try again').press('Enter');
  await page.keyboard.type('an.timer.tw');
  await expect(page.locator('.cm-completionInfo')).toContainText('Moves number fields');
  await expect(page.getByText('could not be downloaded')).toBeHidden();
  await press(page, 'Escape', 'Tab');
  await expect(code(page)).not.toBeFocused();
});

test('numbers, colours and sliders are changed in place, and the game follows', async ({
  page,
}) => {
  const player = await play(
    page,
    [
      'const k = tune({ speed: [3, 0, 20], size: [2 * 2, 0, 20] });',
      'const gap = 10 - 0.5;',
      "const ink = color('#ff0000');",
      'console.log(`gap ${gap} green ${toRgba(ink).g} speed ${k.speed}`);',
    ].join('\n'),
  );
  await expect(log(page)).toContainText('gap 9.5');

  await click(line(page, 'const gap').getByText('0.5'));
  const grip = page.locator('.cm-grip');
  await grip.hover();
  const { x, y, width } = await grip.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 8, y);
  await expect(log(page)).toContainText('gap 9.7');
  await page.mouse.move(x + width / 2 + 32, y, { steps: 3 });
  await page.mouse.up();
  await expect(cursorLine(page)).toHaveText('const gap = 10 + 0.3;');
  await expect(log(page)).toContainText('gap 10.3');
  await press(page, 'ControlOrMeta+z');
  await expect(cursorLine(page)).toHaveText('const gap = 10 - 0.5;');
  await press(page, 'Alt+Shift+ArrowUp');
  await expect(log(page)).toContainText('gap 10.5');

  await line(page, 'const gap').getByText('10').hover();
  const ten = await line(page, 'const gap').getByText('10').boundingBox();
  await page.keyboard.down('Alt');
  await page.mouse.down();
  await page.mouse.move(ten.x + ten.width / 2 - 12, ten.y);
  await page.mouse.up();
  await page.keyboard.up('Alt');
  await expect(log(page)).toContainText('gap 7.5');

  await click(page.locator('.cm-colour'));
  await click(button(page, 'blue'));
  await expect(log(page)).toContainText('green 179');
  await press(page, 'Escape', 'Alt+Enter');
  await expect(page.getByLabel('Any colour')).toBeFocused();
  await page.getByLabel('Any colour').fill('#001100');
  await expect(log(page)).toContainText('green 17 ');
  await press(page, 'Escape');
  await expect(code(page)).toBeFocused();

  await player.getByLabel('speed').fill('12');
  await player.getByLabel('size').fill('9');
  await click(button(page, 'Write values'));
  await expect(code(page)).toContainText('speed: [12, 0, 20], size: [2 * 2');
  await expect(page.getByText('Wrote speed into main.ts. Could not write size')).toBeVisible();
  await expect(log(page)).toContainText('speed 12');
  await press(page, 'ControlOrMeta+z', 'ControlOrMeta+Enter');
  await expect(log(page)).toContainText('speed 3');
});

test('code is run as it is typed, formatted and searched', async ({ page }) => {
  const player = await play(page, "console.log('first');");
  await expect(log(page)).toContainText('first');
  await click(button(page, 'Live'));
  await page.reload();
  await expect(button(page, 'Live')).toHaveAttribute('aria-pressed', 'true');
  await replaceCode(page, 'let  cat="second"\nconsole.log( cat )');
  await expect(log(page)).toContainText('second');

  await page.keyboard.insertText('\nlet = = 1');
  await expect(page.getByText('Not run.')).toBeVisible();
  await expect(page.locator('.cm-problemLine')).toHaveText('let = = 1');
  await expectState(player, 'running');
  await click(button(page, 'Format'));
  await expect(page.getByText(/Not formatted: .*line 3/)).toBeVisible();

  await replaceCode(page, 'let  cat="third"\nconsole.log( cat )');
  await press(page, 'Alt+Shift+F');
  await expect(page.locator('.cm-line')).toHaveText([
    "let cat = 'third';",
    'console.log(cat);',
    '',
  ]);
  await expect(cursorLine(page)).toHaveText('console.log(cat);');
  await press(page, 'ControlOrMeta+z');
  await expect(cursorLine(page)).toHaveText('console.log( cat )');

  await click(button(page, 'Find'));
  await page.keyboard.type('third');
  await page.getByRole('textbox', { name: 'Replace' }).pressSequentially('last');
  await click(button(page, 'Replace all'));
  await expect(log(page)).toContainText('last');
  await expect(page.getByText('Not run.')).toBeHidden();
});
