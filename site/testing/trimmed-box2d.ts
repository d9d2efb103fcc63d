import type { Plugin } from 'vite';
import { GLUE, trimmedBox2D, wordsIn } from '../build/box2d/trimmed';

const ID = '\0trimmed-box2d';
/** What tests call and the engine does not. */
const FOR_TESTS = [
  'GetBodyCount',
  'GetJointCount',
  'GetContactCount',
  'GetProxyCount',
  ...wordsIn('engine/bench/simulation/direct.ts'),
];

/** Runs every unit test on the Box2D that readers get, so that a piece cut by mistake fails one. */
export function testTrimmedBox2D(): Plugin {
  return {
    name: 'anchor:trimmed-box2d',
    enforce: 'pre',
    resolveId: (source) => (source === GLUE ? ID : undefined),
    load(id) {
      if (id !== ID) return;
      const { glue, wasm } = trimmedBox2D(process.cwd(), FOR_TESTS);
      return `const module = {}, exports = {}, process = undefined;
        ${glue}
        const wasmBinary = Buffer.from('${Buffer.from(wasm).toString('base64')}', 'base64');
        export default () => module.exports({ wasmBinary });`;
    },
  };
}
