/** Inlined by site/scripts/package-engine.mjs. */
declare module 'box2d-wasm/dist/umd/Box2D.wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
