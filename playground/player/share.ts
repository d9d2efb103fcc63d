import type { Project } from '../project/project';

/** The whole address of a project in the playground. The encoder is downloaded at the first call. */
export async function shareUrl(project: Project, base: string): Promise<string> {
  const { encodeLink } = await import('../project/link');
  return new URL(`${base}playground/`, location.href).href + encodeLink(project);
}
