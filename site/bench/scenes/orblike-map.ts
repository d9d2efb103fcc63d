import { join } from 'node:path';
import type { InputEvent } from '../../../engine/input/events';
import { readProject } from '../../../playground/headless/read-project';
import type { Project } from '../../../playground/project/project';
import { startAnchor } from '../anchor';
import type { Scene } from '../scene';

export const NEW_MAP: InputEvent[] = [{ type: 'push', name: 'new map' }];

/** Stands in for the game's own, which makes a map as it loads and the rest behind a curtain. */
const MAIN = `
import { loadMap } from './maps/map';
import { tutorial } from './maps/tutorial';
import './rules';
import { Player } from './things/player';

const player = an.add(new Player({ onFall() {} }));
let seed = 0;
tune({
  'new map': () => loadMap(tutorial, { random: new Random(++seed), player, orbs: 0, leave() {} }),
});
`;

/** Orblike with no map, and a button that makes one from the next seed. */
export function mapMaker(root: string): Project {
  const { project } = readProject(join(root, 'content/games/orblike'));
  return { ...project, files: { ...project.files, 'main.ts': MAIN } };
}

/** Making a whole new tutorial map, up to its first picture. */
export const orblikeMap: Scene = {
  rounds: 60,
  contenders: { anchor: (page, root) => startAnchor(page, root, mapMaker(root), NEW_MAP) },
};
