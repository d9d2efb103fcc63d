import { ProjectError, type Project } from '../project/project';
import { addressOf, makeLink } from './make-link';

/** Takes the reader to the playground with a project. It throws if there is no way to carry it there. */
export async function openInPlayground(project: Project, base: string): Promise<void> {
  const link = await makeLink(project, base);
  if (!link) throw new ProjectError('The project is too large for a link.');
  const url = addressOf(link, base, 'playground');
  // Another site's frame has no room for the playground.
  if (window === top) location.assign(url);
  else open(url, '_blank', 'noopener');
}
