import { createRequire } from 'node:module';
import { join } from 'node:path';
import mdx from '@astrojs/mdx';
import svelte from '@astrojs/svelte';
import type { AstroUserConfig } from 'astro';
import { remarkSite } from '../markdown/remark-site';
import { wasmPlugin } from './box2d/plugins';
import { bundlePlugin } from './bundle-plugin';
import { fileRoutes } from './file-routes';
import { languagePlugin } from './language-plugin';
import { locateMistakes } from './locate-mistakes';
import type { SiteSettings } from './settings';
import { sitePlugin } from './site-plugin';
import { steadyFonts } from './steady-fonts';

/** Astro always runs in this package's folder. The author's folders reach it through `settings`. */
export function astroConfig(settings: SiteSettings): AstroUserConfig {
  const { packageRoot, base } = settings;
  // Once this package is installed, the others lie beside it.
  const modules = createRequire(join(packageRoot, 'package.json')).resolve.paths('any') ?? [];
  return {
    root: packageRoot,
    srcDir: join(packageRoot, 'site'),
    publicDir: join(packageRoot, 'site/public'),
    base,
    trailingSlash: 'always',
    devToolbar: { enabled: false },
    // The default image service needs sharp, a native module that not every machine can install.
    image: { service: { entrypoint: 'astro/assets/services/noop' } },
    integrations: [svelte(), mdx()],
    markdown: { syntaxHighlight: false, remarkPlugins: [locateMistakes, [remarkSite, settings]] },
    vite: {
      plugins: [
        sitePlugin(settings),
        fileRoutes(),
        bundlePlugin(),
        wasmPlugin(packageRoot),
        languagePlugin(settings),
        steadyFonts(),
      ],
      // An author's MDX may lie where `astro` cannot be found.
      resolve: { dedupe: ['astro'] },
      // Vite does not scan workers, and finding these later would reload the page in mid-edit.
      optimizeDeps: { include: ['acorn', 'acorn-walk', 'magic-string', 'sucrase'] },
      // The editor uses the engine's colours, which would bring all of its maths along unused.
      build: {
        rollupOptions: {
          treeshake: { moduleSideEffects: (id) => !id.endsWith('/engine/math/portable.ts') },
        },
      },
      worker: { format: 'es' },
      server: { fs: { allow: [packageRoot, ...modules, settings.docs, settings.logs] } },
    },
  };
}
