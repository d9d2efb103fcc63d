/** The framework's own modules. A game's copy of one is never run. */
const OURS =
  `init animation array camera class collider color font helpers image input joint layer math
  memory object physics shake spring spritesheet timer`.split(/\s+/);

export const ENGINE_MODULES: readonly string[] = [
  'anchor',
  ...OURS.flatMap((name) => [`anchor.${name}`, `anchor/${name}`]),
];

/** The files that `require(name)` may mean, best first. */
export function moduleCandidates(name: string): string[] {
  const path = name.replace(/^\.\//, '').replace(/[.\\]/g, '/');
  return ENGINE_MODULES.includes(name) ? [] : [`${path}.lua`, `${path}/init.lua`];
}

/** Whether a file is a game's copy of one of those modules. */
export function isFramework(path: string): boolean {
  return path.endsWith('.lua') && ENGINE_MODULES.includes(path.slice(0, -'.lua'.length));
}
