import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from '../build/bundle-plugin';

/** A file of the repository, bundled as the site's build would do it. */
export async function scriptOf(root: string, path: string): Promise<string> {
  return (await bundle(join(root, path), 'iife')).code;
}

export function box2dBytes(root: string): Uint8Array {
  return new Uint8Array(readFileSync(join(root, 'node_modules/box2d-wasm/dist/umd/Box2D.wasm')));
}
