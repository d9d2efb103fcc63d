import { createHash } from 'node:crypto';
import { extname } from 'node:path';
import { fromUint8Array } from 'js-base64';
import { compileAhead } from '../../playground/compiler/ahead';
import type { EmbedData } from '../../playground/embed/embed-data';
import { playerPlaceholder } from '../../playground/player/placeholder';
import { fileNames, type Project } from '../../playground/project/project';
import { escapeHtml } from './escape';
import { highlight } from './highlight';

/** Where the code stands: beside the game, under it, or under it and hidden until asked for. */
export type Layout = 'beside' | 'wide' | 'folded';

interface EmbedOptions {
  layout: Layout;
  id?: string;
  /** HTML to stand between the game and its code. */
  underPlayer?: string;
}

/** A project as a player and its highlighted code. The code is compiled here, and never run. */
export async function embedHtml(
  project: Project,
  base: string,
  { layout, id, underPlayer = '' }: EmbedOptions,
): Promise<string> {
  const { assets, ...rest } = project;
  const data: EmbedData = {
    project: rest,
    assets: Object.fromEntries(
      Object.entries(assets).map(([name, bytes]) => [name, fromUint8Array(bytes)]),
    ),
    ...compileAhead(project.files),
    base,
    digest: createHash('sha256').update(JSON.stringify(project.files)).digest('hex').slice(0, 12),
  };
  const unindexed = layout === 'beside' ? '' : ' data-pagefind-ignore';
  const classes = layout === 'folded' ? 'wide folded' : layout;
  return [
    `<anchor-embed${id ? ` id="${id}"` : ''} class="embed ${classes}"${unindexed} data-embed="${escapeHtml(JSON.stringify(data))}">`,
    `<div class="embed-player" data-pagefind-ignore>${playerPlaceholder(data.reserve)}${underPlayer}</div>`,
    await codeHtml(project, layout === 'folded' ? 'Edit the code' : 'Edit'),
    '</anchor-embed>',
  ].join('');
}

async function codeHtml(project: Project, invitation: string): Promise<string> {
  const names = fileNames(project);
  const [main, ...others] = names;
  const code = project.files[main];
  const tab = (name: string): string =>
    `<button type="button" aria-current="${name === main}" data-file="${escapeHtml(name)}"><bdi>${escapeHtml(name)}</bdi></button>`;
  const withoutScript = (name: string): string =>
    `<details class="code-other"><summary>${escapeHtml(name)}</summary><pre>${escapeHtml(project.files[name])}</pre></details>`;
  return [
    `<div class="code" style="--lines: ${code.split('\n').length}">`,
    '<div class="code-bar" data-pagefind-ignore>',
    `<div class="code-tabs" role="group" aria-label="Files">${names.map(tab).join('')}</div>`,
    `<button type="button" class="code-hint">${invitation}</button></div>`,
    `<div class="code-body">${await highlight(code, extname(main).slice(1))}</div>`,
    ...others.map(withoutScript),
    '</div>',
  ].join('');
}
