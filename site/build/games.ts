import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readProject, type LocalProject } from '../../playground/headless/read-project';
import { checkSlugs, slugOf } from './files';

export interface Game extends LocalProject {
  path: string;
  slug: string;
}

/** The projects in the content folder's `games/`. */
export function listGames(content: string): Game[] {
  return listProjects(join(content, 'games'));
}

/** The projects in a folder, by name. */
export function listProjects(folder: string): Game[] {
  if (!existsSync(folder)) return [];
  const games = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'))
    .map(({ name }) => ({ path: join(folder, name), slug: slugOf(name) }))
    .sort((a, b) => a.slug.localeCompare(b.slug, 'en'));
  checkSlugs(games);
  return games.map((game) => ({ ...game, ...readProject(game.path) }));
}
