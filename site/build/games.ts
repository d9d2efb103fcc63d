import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { readProject, type LocalProject } from '../../playground/headless/read-project';
import { settingError } from './config-file';
import { checkSlugs, isInside, slugOf } from './files';
import { pictureOf, type Pictured } from './pictures';
import type { SiteSettings } from './settings';

export interface Game extends LocalProject, Pictured {
  path: string;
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
    .map(({ name }) => readGame(join(folder, name)))
    .sort((a, b) => a.slug.localeCompare(b.slug, 'en'));
  checkSlugs(games);
  return games;
}

/** The project in a folder of `content`, and never one outside it. */
export function contentProject(content: string, name: string): Game | undefined {
  const folder = resolve(content, name);
  return isInside(content, folder) && statSync(folder).isDirectory() ? readGame(folder) : undefined;
}

/** The project that the home page opens on. */
export function featuredGame({ content, featured }: SiteSettings): Game | undefined {
  if (!featured) return listGames(content)[0];
  const game = contentProject(content, featured.value);
  if (game) return game;
  throw settingError(featured, `the content folder has no project "${featured.value}" to feature`);
}

function readGame(path: string): Game {
  return { path, slug: slugOf(basename(path)), picture: pictureOf(path), ...readProject(path) };
}
