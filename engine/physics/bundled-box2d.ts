// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- an ambient module cannot be imported
/// <reference path="./wasm.d.ts" />
import wasm from 'box2d-wasm/dist/umd/Box2D.wasm';
import { loadBox2D, type Box2DModule } from './box2d';

let shared: Promise<Box2DModule> | undefined;

/** Box2D from bytes inside the engine's own bundle, so that a page needs no set-up to find them. */
export function loadBundledBox2D(): Promise<Box2DModule> {
  return (shared ??= loadBox2D(wasm.buffer));
}
