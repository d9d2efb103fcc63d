import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { PNG } from 'pngjs';
import { findBrowser } from '../find-browser';
import { openStudio, type Shot } from './studio';
import { subjectsIn } from './subjects';

/** Writes the pictures of the examples, games and logs with these names, or of them all. */
export async function takePictures(root: string, names: string[]): Promise<void> {
  const all = subjectsIn(root);
  const unknown = names.find((name) => !all.some(({ slug }) => slug === name));
  if (unknown) throw new Error(`No example, game or log is named "${unknown}"`);
  // Drawn in software, so that the pixels do not depend on the machine's GPU.
  const args = ['--enable-unsafe-swiftshader', '--use-angle=swiftshader'];
  const browser = await chromium.launch({ executablePath: findBrowser(), args });
  const studio = await openStudio(await browser.newPage(), root);
  try {
    for (const { slug, project, tick, file } of all) {
      if (names.length > 0 && !names.includes(slug)) continue;
      console.log(slug);
      const shot = await studio.shoot(project, [tick], { pixels: true });
      if (!shot.drew) throw new Error(`${slug} shows nothing at tick ${tick}`);
      writeFileSync(file, encode(shot));
    }
  } finally {
    studio.close();
    await browser.close();
  }
}

/** Flat colours pack best unfiltered, and gradients filtered. */
function encode({ width, height, data }: Shot): Buffer {
  const image = { width, height, data: Buffer.from(data) };
  return [0, -1]
    .map((filterType) => PNG.sync.write(image, { colorType: 2, filterType, deflateStrategy: 0 }))
    .sort((a, b) => a.length - b.length)[0];
}
