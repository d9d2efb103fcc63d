import { expect, test } from 'vitest';
import { fileRoutes } from './file-routes';

test.each([
  ['/logs/images/1f.png', '/logs/images/1f.png/'],
  ['/pictures/games/kite.png?a', '/pictures/games/kite.png/?a'],
  ['/catalogue/games/kite.txt', '/catalogue/games/kite.txt/'],
  ['/catalogue.json', '/catalogue.json'],
  ['/site/logs/images/a.ts', '/site/logs/images/a.ts'],
])('the dev server routes %s as %s', (url, routed) => {
  const request = { url };
  fileRoutes().configureServer({ middlewares: { use: (handle) => handle(request, {}, () => {}) } });
  expect(request.url).toBe(routed);
});
