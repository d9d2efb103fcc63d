import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** A theme changes nothing but colours, and these are the default rules that look at any. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

const setTheme = (page: Page, theme: string) =>
  page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);

async function faults(axe: AxeBuilder) {
  const { violations } = await axe.analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}

/** Checks the page as it stands by all of axe's default rules, in both themes, and that it fits its window. */
export async function audit(page: Page, what: string) {
  const axe = (options = {}) =>
    new AxeBuilder({ page }).options({ resultTypes: ['violations'], ...options });
  expect.soft(await faults(axe()), what).toEqual([]);
  await setTheme(page, 'light');
  // A game's frame has no theme, and without it axe needs no second page to work in.
  const colours = axe({ runOnly: COLOUR_RULES, iframes: false }).setLegacyMode();
  expect.soft(await faults(colours), `${what}, light`).toEqual([]);
  await setTheme(page, 'dark');
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, `the width of ${what}`).toBe(page.viewportSize().width);
}
