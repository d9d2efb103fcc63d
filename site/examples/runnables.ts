import markdownIt from 'markdown-it';
import { readText } from '../../playground/headless/text-file';
import type { Project } from '../../playground/project/project';
import { listGames, type Game } from '../build/games';
import { listManual } from '../build/manual';
import type { SiteSettings } from '../build/settings';
import { embedAnchor, fenceProject, isRunFence, type Fence } from '../markdown/fence';
import { listExamples } from './gallery';

/** Some code that a reader can run, and where. */
export interface Runnable {
  kind: 'manual' | 'example' | 'game';
  title: string;
  /** The address of its page. */
  page: string;
  url: string;
  /** Its folder, or its file and line. */
  place: string;
  project: Project;
}

const markdown = markdownIt();

/** The fences of a Markdown file that are marked `run`, in order. */
export function runFencesIn(path: string): Fence[] {
  const text = readText(path);
  // MDX lets a fence be indented by any amount.
  return markdown
    .parse(path.endsWith('.mdx') ? text.replace(/^ {4,}(?=```|~~~)/gm, '') : text, {})
    .filter(({ type, info }) => type === 'fence' && isRunFence(info))
    .map(({ info, content, map }, index) => ({
      info,
      code: content,
      path,
      line: map![0] + 1,
      id: embedAnchor(index + 1),
    }));
}

/** The gallery's examples, the code that is written in the manual, and the games. */
export function listRunnables({
  base,
  content,
  docs,
}: Pick<SiteSettings, 'base' | 'content' | 'docs'>): Runnable[] {
  const ofFolder = (kind: 'example' | 'game', { slug, path, project }: Game): Runnable => {
    const page = `${base}${kind}s/${slug}/`;
    return { kind, title: project.title, page, url: page, place: path, project };
  };
  const written = listManual(docs).flatMap(({ path, slug, section, title: name }) =>
    runFencesIn(path).flatMap((fence): Runnable[] => {
      const { project, folder } = fenceProject(fence, content);
      const page = `${base}docs/${slug}/`;
      const title = section ? `${section}: ${name}` : name;
      const [url, place] = [`${page}#${fence.id}`, `${path}:${fence.line}`];
      return folder ? [] : [{ kind: 'manual', title, page, url, place, project }];
    }),
  );
  return [
    ...listExamples(content).map((example) => ofFolder('example', example)),
    ...written,
    ...listGames(content).map((game) => ofFolder('game', game)),
  ];
}
