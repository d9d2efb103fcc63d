import { test, type Locator, type Page } from '@playwright/test';

/** Presses a button that downloads a file, and gives the path that it was saved at, under its own name. */
export async function download(page: Page, button: Locator) {
  const [file] = await Promise.all([page.waitForEvent('download'), button.press('Enter')]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}
