import { expect, test as base } from '@playwright/test';
import { createProject } from '../../playground/project/project';
import { root } from '../testing/cli';
import { everyProject } from '../testing/runnables';
import { openStudio } from '../testing/studio/studio';

/** The first picture, and some that are out of step with any round number of seconds. */
const TICKS = [2, 86, 214, 360];
/** Each part has a page to itself, and the parts run side by side. */
const PARTS = 4;

const test = base.extend({
  async faultsOf({ page }, use) {
    const studio = await openStudio(page, root);
    await use((project) =>
      studio.shoot(project, TICKS).then(
        ({ drew, glErrors }) => [
          ...(drew ? [] : ['it draws nothing']),
          ...new Set(glErrors.map((code) => `GL error ${code}`)),
        ],
        (error) => [error.message],
      ),
    );
    studio.close();
  },
});

for (let part = 0; part < PARTS; part++) {
  test(`every example draws with no GL error, part ${part + 1}`, async ({ faultsOf }) => {
    test.setTimeout(600_000);
    const faults = [];
    for (const [place, project] of everyProject().filter((_, index) => index % PARTS === part))
      faults.push(...(await faultsOf(project)).map((fault) => `${place}: ${fault}`));
    expect(faults).toEqual([]);
  });
}

test('that check notices a blank picture, a bad shader and a GL error', async ({
  page,
  faultsOf,
}) => {
  const script = (code) => createProject({ files: { 'main.ts': code } });
  const circleAt = (x) => script(`an.action(() => an.layer('a').circle(${x}, 9, 9, colors.red));`);
  expect(await faultsOf(circleAt(9))).toEqual([]);
  expect(await faultsOf(circleAt(-99))).toEqual(['it draws nothing']);
  expect(await faultsOf(script("an.shader('out vec4 c; void main() { nonsense; }');"))).toEqual([
    expect.stringContaining('nonsense'),
  ]);

  await page.evaluate(() => {
    const { viewport } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.viewport = function (...box) {
      viewport.apply(this, box);
      this.enable(0);
    };
  });
  expect(await faultsOf(circleAt(9))).toEqual(['GL error 1280']);
});
