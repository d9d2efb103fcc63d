import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** What a built site sends to readers, with a package that carries its licence. */
const SHIPPED = {
  'IBM Plex Sans': '@fontsource-variable/ibm-plex-sans',
  'JetBrains Mono': '@fontsource-variable/jetbrains-mono',
  Tiny5: '@fontsource/tiny5',
  'Box2D, through box2d-wasm, with unused parts cut out': 'box2d-wasm',
  wasmoon: 'wasmoon',
  'opentype.js': 'opentype.js',
  'image-meta': 'image-meta',
  'music-metadata': 'music-metadata',
  stdlib: '@stdlib/math-base-special-sin',
  earcut: 'earcut',
  Svelte: 'svelte',
  Astro: 'astro',
  'CodeMirror and Lezer': '@codemirror/view',
  TypeScript: 'typescript',
  Prettier: 'prettier',
  StyLua: '@johnnymorganz/stylua',
  Comlink: 'comlink',
  idb: 'idb',
  Sucrase: 'sucrase',
  Acorn: 'acorn',
  'magic-string': 'magic-string',
  fflate: 'fflate',
  gifenc: 'gifenc',
  Mediabunny: 'mediabunny',
  'crc-32': 'crc-32',
  'js-base64': 'js-base64',
  Zod: 'zod',
  Valibot: 'valibot',
  Pagefind: 'pagefind',
};

/** What music-metadata brings along. */
const BY_OWN_NAME = `strtok3 token-types file-type @tokenizer/inflate @borewit/text-codec ieee754
  uint8array-extras content-type media-typer win-guid debug ms`.split(/\s+/);

export function licences(packageRoot: string): { name: string; text: string }[] {
  const searched = createRequire(join(packageRoot, 'package.json')).resolve.paths('any') ?? [];
  const shipped = [...Object.entries(SHIPPED), ...BY_OWN_NAME.map((name) => [name, name])].map(
    ([name, module]) => {
      const folder = searched.map((path) => join(path, module)).find((path) => existsSync(path))!;
      return { name, text: sourceNotice(folder) + licenceIn(folder) };
    },
  );
  return [
    { name: 'Anchor Playground', text: licenceIn(packageRoot) },
    { name: 'Fluent Emoji', text: licenceIn(join(packageRoot, 'engine/graphics/emoji')) },
    { name: 'Lua', text: licenceIn(join(packageRoot, 'engine/lua/vm')) },
    ...shipped,
  ];
}

/** The Mozilla Public License asks that whoever is sent a build is told where its source is. */
function sourceNotice(folder: string): string {
  const { name, version, license, repository } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  ) as { name: string; version: string; license?: string; repository: { url: string } };
  if (license !== 'MPL-2.0') return '';
  const address = repository.url.replace(/^git\+|\.git$/g, '');
  return `This site sends ${name} ${version}, minified and otherwise unchanged.\nIts source is at ${address}, under this licence.\n\n`;
}

export function licenceIn(folder: string): string {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => /^(licen[cs]e|OFL|third-?party)/i.test(name))
    .map((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? licenceIn(path) : readFileSync(path, 'utf8');
    })
    .join('\n');
}
