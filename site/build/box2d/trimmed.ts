import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { filesIn } from '../files';
import { trimGlue } from './trim-glue';
import { trimWasm } from './trim-wasm';
import { slotsOfUnusedJoints } from './unused-joints';

export const GLUE = 'box2d-wasm/dist/umd/Box2D.js';
const WASM = 'box2d-wasm/dist/umd/Box2D.wasm';

export interface TrimmedBox2D {
  glue: string;
  wasm: Uint8Array<ArrayBuffer>;
  /** The files that decided what stays. */
  sources: string[];
}

/** Box2D with only what `engine/physics/` names. So a name that is put together at run time is lost. */
export function trimmedBox2D(packageRoot: string, alsoKept: string[] = []): TrimmedBox2D {
  const { resolve } = createRequire(join(packageRoot, 'package.json'));
  const sources = filesIn(join(packageRoot, 'engine/physics')).filter((path) =>
    /(?<!\.test)\.ts$/.test(path),
  );
  const words = new Set([...sources.flatMap(wordsIn), ...alsoKept]);
  const { code, exports } = trimGlue(readFileSync(resolve(GLUE), 'utf8'), words);
  const whole = new Uint8Array(readFileSync(resolve(WASM)));
  const deadSlots = slotsOfUnusedJoints(new WebAssembly.Module(whole), words);
  return { glue: code, wasm: trimWasm(whole, exports, deadSlots), sources };
}

export function wordsIn(path: string): string[] {
  return readFileSync(path, 'utf8').match(/\w+/g) ?? [];
}
