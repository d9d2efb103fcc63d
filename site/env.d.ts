/// <reference types="astro/client" />

/** Made by build/site-plugin.ts. */
declare module 'virtual:anchor/site' {
  export const settings: import('./build/settings').SiteSettings;
  /** The author's MDX pages, by path. */
  export const importers: Record<
    string,
    () => Promise<Pick<import('astro').MDXInstance<object>, 'Content' | 'getHeadings'>>
  >;
}
