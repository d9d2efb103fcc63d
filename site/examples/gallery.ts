import { join } from 'node:path';
import { listProjects, type Game } from '../build/games';
import { groupBy } from '../build/group-by';

/** As the manual teaches them. Any other subject follows these, by name. */
const SUBJECTS =
  'Objects Time Maths Motion Drawing Shaders Physics Input Audio Interface Lua'.split(' ');
const NO_SUBJECT = 'Other';

export interface Example extends Game {
  subject: string;
}

/** The projects in the content folder's `examples/`, by subject and then by title. */
export function listExamples(content: string): Example[] {
  const rank = (subject: string): number =>
    SUBJECTS.includes(subject)
      ? SUBJECTS.indexOf(subject)
      : SUBJECTS.length + Number(subject === NO_SUBJECT);
  return listProjects(join(content, 'examples'))
    .map((example) => ({
      ...example,
      subject: example.subject || NO_SUBJECT,
    }))
    .sort(
      (a, b) =>
        rank(a.subject) - rank(b.subject) ||
        a.subject.localeCompare(b.subject, 'en') ||
        a.project.title.localeCompare(b.project.title, 'en'),
    );
}

/** A few examples, from as many subjects as can be. */
export function sampleOf(examples: Example[], count: number): Example[] {
  return groupBy(examples, ({ subject }) => subject)
    .flatMap(([, members]) => members.map((example, place) => ({ example, place })))
    .sort((a, b) => a.place - b.place)
    .slice(0, count)
    .map(({ example }) => example);
}
