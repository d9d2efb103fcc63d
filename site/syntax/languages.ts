import type { StreamParser } from '@codemirror/language';

export type Grammar = StreamParser<unknown>;

const clike = (): Promise<typeof import('@codemirror/legacy-modes/mode/clike')> =>
  import('@codemirror/legacy-modes/mode/clike');
const script = (): Promise<typeof import('@codemirror/legacy-modes/mode/javascript')> =>
  import('@codemirror/legacy-modes/mode/javascript');
const markup = (): Promise<typeof import('@codemirror/legacy-modes/mode/xml')> =>
  import('@codemirror/legacy-modes/mode/xml');

/** By the names and file extensions that each goes under. */
const GRAMMARS: Record<string, () => Promise<Grammar>> = {
  'yue yuescript moon moonscript': async () => (await import('./yuescript')).yuescript as Grammar,
  'lua luau': async () => (await import('@codemirror/legacy-modes/mode/lua')).lua,
  'ts tsx mts cts typescript': async () => (await script()).typescript,
  'js jsx mjs cjs javascript': async () => (await script()).javascript,
  'json jsonc jsonl': async () => (await script()).json,
  'c h': async () => (await clike()).c,
  'cpp c++ cc cxx hpp': async () => (await clike()).cpp,
  'cs c# csharp': async () => (await clike()).csharp,
  java: async () => (await clike()).java,
  'kt kotlin': async () => (await clike()).kotlin,
  'glsl frag vert hlsl gdshader': async () => (await clike()).shader,
  'html svelte vue astro': async () => (await markup()).html,
  'xml svg': async () => (await markup()).xml,
  css: async () => (await import('@codemirror/legacy-modes/mode/css')).css,
  'py python': async () => (await import('@codemirror/legacy-modes/mode/python')).python,
  'rs rust': async () => (await import('@codemirror/legacy-modes/mode/rust')).rust,
  go: async () => (await import('@codemirror/legacy-modes/mode/go')).go,
  'rb ruby': async () => (await import('@codemirror/legacy-modes/mode/ruby')).ruby,
  swift: async () => (await import('@codemirror/legacy-modes/mode/swift')).swift,
  'sh bash zsh shell': async () => (await import('@codemirror/legacy-modes/mode/shell')).shell,
  'ps1 powershell': async () =>
    (await import('@codemirror/legacy-modes/mode/powershell')).powerShell,
  'yaml yml': async () => (await import('@codemirror/legacy-modes/mode/yaml')).yaml,
  toml: async () => (await import('@codemirror/legacy-modes/mode/toml')).toml,
};

const BY_NAME = new Map(
  Object.entries(GRAMMARS).flatMap(([names, load]) => names.split(' ').map((name) => [name, load])),
);

/** Whether a language is one that is quick to colour, in a build and in the page alike. */
export const hasGrammar = (language: string): boolean => BY_NAME.has(language);

export const loadGrammar = (language: string): Promise<Grammar> => BY_NAME.get(language)!();

/** The language of the last source file that some text names. */
export function languageOfFile(text: string): string | undefined {
  return text
    .toLowerCase()
    .match(/(?<=[^\s.]\.)\w+(?![\w/\\]|\.\w)/g)
    ?.findLast(hasGrammar);
}
