import type { Project } from '../../playground/project/project';
import type { CatalogueEntry } from '../../playground/sharing/catalogue';
import { baseFingerprint, fingerprint } from '../../playground/sharing/fingerprint';
import { listGames, type Game } from '../build/games';
import { pictureFile } from '../build/pictures';
import type { SiteSettings } from '../build/settings';
import { listExamples } from './gallery';

export interface Catalogued {
  entry: CatalogueEntry;
  project: Project;
}

/** What the playground can start from, and short links can name. */
export function catalogue({ content, base }: Pick<SiteSettings, 'content' | 'base'>): Catalogued[] {
  const list = (kind: 'games' | 'examples', game: Game, subject: string): Catalogued => {
    const { slug, project, description } = game;
    const id = `${kind}/${slug}`;
    const picture = game.picture && `${base}pictures/${pictureFile(kind, game)}`;
    const entry = { id, title: project.title, description, subject, picture };
    const source = `${base}catalogue/${id}.txt`;
    const prints = { fingerprint: fingerprint(project), baseFingerprint: baseFingerprint(project) };
    return { entry: { ...entry, source, ...prints, tuning: project.tuning }, project };
  };
  return [
    ...listGames(content).map((game) => list('games', game, 'Games')),
    ...listExamples(content).map((example) => list('examples', example, example.subject)),
  ];
}
