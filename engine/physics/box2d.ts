/// <reference types="box2d-wasm" preserve="true" />
// The plain build, never the SIMD one, so that every machine runs the same instructions.
import createBox2D from 'box2d-wasm/dist/umd/Box2D.js';

export type Box2DModule = typeof Box2D & EmscriptenModule;

export const PIXELS_PER_METER = 64;

/** Starts Box2D from the bytes of its wasm file. One instance can serve many simulations. */
export function loadBox2D(wasm: ArrayBuffer): Promise<Box2DModule> {
  return createBox2D({ wasmBinary: wasm });
}

/** Drops a wrapper from the binding's cache, which otherwise keeps one for every address it has seen. */
export function uncached<T extends Box2D.WrapperObject>(box2d: Box2DModule, wrapper: T): T {
  box2d.LeakMitigator.freeFromCache(wrapper);
  return wrapper;
}
