/** The framework's own modules. A game's copy of one is never run. */
const OURS = `init animation array camera class collider color font helpers image input layer math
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
