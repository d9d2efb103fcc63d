import { join } from 'node:path';
import type { Project } from '../../../playground/project/project';
import { listGames } from '../../build/games';
import { picturePath } from '../../build/pictures';
import { listExamples } from '../../examples/gallery';
import { runFencesIn } from '../../examples/runnables';
import { fenceProject } from '../../markdown/fence';

/** A project, and the moment of it that is kept as a picture. */
export interface Subject {
  slug: string;
  project: Project;
  tick: number;
  file: string;
}

const USUAL_TICK = 360;
const TICKS: Record<string, number> = {
  'mini-looper': 440,
  orblike: 460,
  'jump-arc': 270,
  'lua-conker': 2500,
};

/** The figure that stands for each log, counted from 1. */
const COVERS = {
  'anchor-interview': { figure: 4, tick: 220 },
  'anchor-phase-10-part-6': { figure: 5, tick: 600 },
  'anchor-phase-10-part-8': { figure: 1, tick: 500 },
  'orblike-tutorial-map-and-wall-layers': { figure: 8, tick: 120 },
  'mini-looper-1': { figure: 5, tick: 760 },
};

/** Every example, game and log of this repository. */
export function subjectsIn(root: string): Subject[] {
  const content = join(root, 'content');
  const projects = [...listExamples(content), ...listGames(content)].map(
    ({ slug, path, project }) => ({
      slug,
      project,
      tick: TICKS[slug] ?? USUAL_TICK,
      file: picturePath(path),
    }),
  );
  const logs = Object.entries(COVERS).map(([slug, { figure, tick }]) => ({
    slug,
    project: fenceProject(runFencesIn(join(root, `logs/${slug}.md`))[figure - 1], content).project,
    tick,
    file: join(root, `logs/pictures/${slug}.png`),
  }));
  return [...projects, ...logs];
}
