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

/** The address of the types that scripts are checked against. See site/build/script-types-plugin.ts. */
declare module 'virtual:anchor/script-types' {
  const url: string;
  export default url;
}
