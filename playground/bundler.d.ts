/** The address of a module bundled with its imports into one classic script. See site/build/bundle-plugin.ts. */
declare module '*?bundle' {
  const url: string;
  export default url;
}

/** The same, as one ES module. */
declare module '*?module' {
  const url: string;
  export default url;
}

/** The address of one of the editor's large downloads. See site/build/language-plugin.ts. */
declare module 'virtual:anchor/language/*' {
  const url: string;
  export default url;
}

/** The address of Box2D's WebAssembly. See site/build/box2d/. */
declare module 'virtual:anchor/box2d' {
  const url: string;
  export default url;
}

/** Inlined by site/build/bundle-plugin.ts. */
declare module 'wasmoon/dist/glue.wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
