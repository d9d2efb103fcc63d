// A reader with only a keyboard. It uses what Playwright's and Puppeteer's pages share, so Firefox runs it too.
import { expect } from '@playwright/test';

const MOST_TABS = 80;

/** The key that shortcuts are made with. */
export const MOD = process.platform === 'darwin' ? 'Meta' : 'Control';

/** Runs in the page: the name of what has the focus, and whether the reader can tell. */
function describeFocus() {
  const focused = document.activeElement;
  const label = focused.ariaLabel ?? focused.labels?.[0]?.textContent ?? focused.textContent;
  const isRinged = (element, part) => {
    const { outlineStyle, opacity } = getComputedStyle(element, part);
    return outlineStyle !== 'none' && opacity !== '0';
  };
  // The ring of the game and that of the timeline are drawn beside them.
  const near = focused.closest('.player-stage, .timeline-track')?.querySelectorAll('*') ?? [
    focused,
  ];
  const isMarked =
    [...near].some((each) => isRinged(each) || isRinged(each, '::after')) ||
    focused.matches(':read-write') ||
    (focused.matches('.splitter') && getComputedStyle(focused).boxShadow !== 'none');
  // Some of it must be in the window, and under nothing else.
  const isInSight = [...focused.getClientRects()].some(({ left, right, top, bottom }) => {
    const [from, to] = [Math.max(top, 0), Math.min(bottom, innerHeight)];
    const x = (Math.max(left, 0) + Math.min(right, innerWidth)) / 2;
    const ys = from < to ? [0.1, 0.5, 0.9].map((part) => from + part * (to - from)) : [];
    return ys.some((y) => focused.contains(document.elementFromPoint(x, y)));
  });
  return { name: label.trim().slice(0, 60) || focused.title, isMarked, isInSight };
}

export async function chord(page, modifier: string, key: string) {
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}

export const focusedName = async (page) => (await page.evaluate(describeFocus)).name;

/** Presses Tab until the focus is on something of this name. It must be seen at every stop. */
export async function tabTo(page, name: string | RegExp, { back = false } = {}) {
  const passed = [];
  while (passed.length < MOST_TABS) {
    await (back ? chord(page, 'Shift', 'Tab') : page.keyboard.press('Tab'));
    let focus;
    await expect
      .poll(async () => (focus = await page.evaluate(describeFocus)), {
        message: `the focus after ${passed.join(', ')}`,
        intervals: [20],
      })
      .toEqual({ name: expect.stringMatching(/\S/), isMarked: true, isInSight: true });
    if (typeof name === 'string' ? focus.name === name : name.test(focus.name)) return;
    passed.push(focus.name);
  }
  throw new Error(`Tab never reached ${name}. It passed ${passed.join(', ')}.`);
}

/** Tabs to something, and presses Enter on it. */
export async function choose(page, name: string | RegExp, options = {}) {
  await tabTo(page, name, options);
  await page.keyboard.press('Enter');
}
