import { expect, test } from '@playwright/test';
import {
  button,
  canvasOf,
  click,
  linkTo,
  play,
  replaceCode,
  runFor,
  site,
} from '../../site/testing/browser';

test('a cut-off or altered link says that it is damaged, and is left as it came', async ({
  page,
}) => {
  const link = linkTo("console.log('whole');");
  const altered = link.slice(0, -20) + (link.at(-20) === 'A' ? 'B' : 'A') + link.slice(-19);
  for (const damaged of [link.slice(0, -7), altered]) {
    await page.goto('about:blank');
    await page.goto(damaged);
    await expect(page.getByRole('alert')).toContainText('This link is damaged');
    await expect(page).toHaveURL(damaged);
  }
  await page.goto(link);
  await expect(page.getByRole('log')).toHaveText('whole');
});

test('edits survive a reload, and opening another link', async ({ page }) => {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(site('playground/'));
  await runFor(page.locator('anchor-player'), 10);
  await replaceCode(page, "console.log('mine');");
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('log')).toHaveText('mine');
  await expect(page).toHaveURL(/#v1\./);
  await page.reload();
  await expect(page.getByRole('log')).toHaveText('mine');

  await play(page, "console.log('theirs');");
  await expect(page.getByRole('log')).toHaveText('theirs');
  await page.goBack();
  await expect(page.getByRole('log')).toHaveText('mine');
  expect(errors).toEqual([]);
});

test('Open in playground carries every file and the sliders', async ({ page }) => {
  await page.goto(site('games/mini-looper/'));
  await page.getByLabel('speed').fill('200');
  await click(button(page, 'Open in playground'));
  await expect(page).toHaveURL(/playground\/#/);
  await expect(page.getByLabel('speed')).toHaveValue('200');
  await expect(page.getByRole('definition').first()).toHaveText('0.15');
  await click(button(page, 'movement/trail.ts'));
  await expect(page.locator('.cm-content')).toContainText('class Trail');
});

test('the skip link leaves the project alone', async ({ page }) => {
  const link = linkTo("console.log('kept');");
  await page.goto(link);
  await expect(page.getByRole('log')).toHaveText('kept');
  await page.getByRole('link', { name: 'Skip to the content' }).press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await expect(page).toHaveURL(link);
});

test('files, panes and projects work by keyboard alone, and markup in their names stays text', async ({
  page,
}) => {
  const markup = '<img src=x onerror=alert(1)>';
  const files = {
    'main.ts': "import { n } from './n';\nconsole.log(n);",
    'n.ts': 'export const n = 1;',
    [`${markup}.txt`]: '',
  };
  await play(page, files, { title: markup });
  const { keyboard } = page;
  const press = async (...keys) => {
    for (const key of keys) await keyboard.press(key);
  };
  await expect(page).toHaveTitle(`${markup} · Playground`);

  await button(page, 'main.ts').focus();
  await press('End');
  await expect(button(page, 'n.ts')).toBeFocused();
  await press('F2');
  await keyboard.type('main');
  await press('Enter');
  await expect(page.getByRole('alert')).toContainText('already has main.ts');
  await page.getByLabel('New name').fill('maths/one');
  await press('Enter');
  await expect(button(page, 'maths/one.ts')).toBeFocused();
  await expect(page.locator('.cm-content')).toContainText("from './maths/one'");
  await press('Delete', 'ControlOrMeta+Enter');
  await expect(page.getByRole('alert')).toContainText('no such script');
  await button(page, 'Undo').press('Enter');
  await press('ControlOrMeta+Enter');
  await expect(page.getByRole('log')).toHaveText('1');

  const width = async () => (await page.locator('anchor-player').boundingBox()).width;
  await page.getByLabel('Width of the game').press('ArrowLeft');
  expect(await width()).toBe(504);
  await page.reload();
  await expect.poll(width).toBe(504);

  await button(page, 'Projects').press('Enter');
  const titles = page.locator('.drafts a bdi');
  await button(page, `Duplicate ${markup}`).press('Enter');
  await button(page, `Rename ${markup} (copy)`).press('Enter');
  await page.getByLabel('New title').fill('Spare');
  await press('Enter');
  await expect(titles).toHaveText([markup, 'Spare']);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
  await button(page, `Delete ${markup}`).press('Enter');
  await expect(page.getByLabel('Project title')).toHaveValue('Spare');
  await expect(button(page, 'Undo')).toBeFocused();
  await press('Enter');
  await expect(titles).toHaveText([markup, 'Spare']);
});

test('a dropped file joins the project, and one that cannot be read is named', async ({ page }) => {
  const player = await play(page, "an.image('broken.png');");
  await expect(player.getByRole('alert')).toContainText("no file 'broken.png'");
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['out vec4 c;\r\nvoid main() { c = nothing; }'], 'glow.frag'));
    data.items.add(new File(['not a picture'], 'broken.png'));
    return data;
  });
  await page.locator('.cm-content').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByLabel('Preview of glow.frag')).toContainText('nothing');
  await button(page, 'broken.png').click();
  await expect(page.locator('.asset-view')).toContainText('broken.png cannot be read');
  await click(button(player, 'Run'));
  await expect(player.getByRole('alert')).toContainText(/'broken.png' (is|can)/);
  await button(page, 'main.ts').click();
  await expect(page.locator('.cm-content')).toHaveText("an.image('broken.png');");

  await replaceCode(page, "console.log('from the game');");
  await canvasOf(player).press('ControlOrMeta+Enter');
  await expect(player.getByRole('log')).toHaveText('from the game');
});
