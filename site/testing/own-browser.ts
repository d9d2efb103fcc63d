// A Chromium of a test's own, driven by Puppeteer. Playwright gives up a page when a frame of it
// crashes, and cannot ask a worker about its memory.
import { test as base } from '@playwright/test';
import puppeteer, { type Browser, type Page } from 'puppeteer-core';

/** The sandboxed frames have a process of their own, as in Chrome on a desktop. */
export const ISOLATED = ['--site-per-process', '--enable-features=IsolateSandboxedIframes'];
/** They share the page's process, as on most phones. */
export const NOT_ISOLATED = ['--disable-features=IsolateSandboxedIframes'];

export const test = base.extend<{ launch: (args: string[]) => Promise<Browser> }>({
  async launch({ launchOptions: { executablePath, args: usual } }, use) {
    let browser: Browser | undefined;
    await use(async (args) => {
      browser = await puppeteer.launch({
        executablePath,
        // Those would turn isolation off.
        ignoreDefaultArgs: true,
        args: [
          '--headless',
          '--no-sandbox',
          '--no-first-run',
          '--mute-audio',
          ...usual,
          ...args,
          'about:blank',
        ],
        defaultViewport: { width: 1440, height: 900 },
      });
      return browser;
    });
    await browser?.close();
  },
});

export async function open(browser: Browser, url: string) {
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  // Or it would copy the whole playground for offline use.
  await page.evaluateOnNewDocument(() => delete Navigator.prototype.serviceWorker);
  await page.goto(url);
  return page;
}

export const reach = (page: Page, state: string) =>
  page.waitForSelector(`anchor-player[data-state=${state}]:not([data-seeking])`);

export const textOf = (page: Page, selector: string) =>
  page
    .locator(selector)
    .map((element) => element.textContent)
    .wait();

/** Replaces the code in the editor, and runs it. */
export async function runCode(page: Page, code: string) {
  await page.locator('.cm-content').click();
  const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
  const chord = async (key) => {
    await page.keyboard.down(modifier);
    await page.keyboard.press(key);
    await page.keyboard.up(modifier);
  };
  await chord('a');
  // Typed over, the old lines would stay alive in the browser's own undo stack.
  await page.$eval(
    '.cm-content',
    (editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
    },
    code,
  );
  await chord('Enter');
}
