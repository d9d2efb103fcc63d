import { join } from 'node:path';
import { build, serve } from '../../testing/build-sites';
import { root } from '../../testing/cli';

/** Builds and serves dist/ alone, since these tests have no use for a second copy. */
export default async function buildSite() {
  build();
  const { url, close } = await serve(join(root, 'dist'));
  process.env.SITE_URL = url;
  return close;
}
