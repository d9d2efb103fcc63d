import GithubSlugger from 'github-slugger';
import type { Heading, Link, Root } from 'mdast';
import { SKIP, visit } from 'unist-util-visit';
import { isInside } from '../build/files';
import type { SiteSettings } from '../build/settings';
import { loadReference } from '../reference/load';
import { codeLinker, type CodeLinker } from '../reference/names';
import { reportIfBroken } from './broken-fences';
import { CODE_LINK_CLASS } from './code-links';
import { embedAnchor, fenceHtml, isRunFence } from './fence';
import { underBase } from './links';

/** Gives the manual's pages and MDX logs the same fences and links as other logs have. */
export function remarkSite(settings: SiteSettings) {
  return async (tree: Root, file: { path: string; value: unknown }): Promise<void> => {
    const { path } = file;
    const reference = await loadReference(settings);
    const symbols = reference?.pages.find((page) => page.path === path)?.symbols ?? [];
    const lua = reference?.lua.subjectAt(path);
    const place = isInside(settings.logs, path) ? 'log' : 'manual';
    visit(tree, (node) => {
      if (node.type === 'link' || node.type === 'definition')
        node.url = underBase(node.url, settings.base);
    });
    linkCodeSpans(
      tree,
      codeLinker(reference, { in: place, symbols, lua, text: String(file.value) }),
    );
    anchorHeadings(tree, symbols);
    await replaceFences(tree, path, settings);
  };
}

function linkCodeSpans(tree: Root, linkCode: CodeLinker): void {
  visit(tree, (node, index, parent) => {
    const isLink = node.type.startsWith('link') || ('name' in node && node.name === 'a');
    if (isLink || node.type === 'heading') return SKIP;
    const url = node.type === 'inlineCode' && linkCode(node.value);
    if (url) parent!.children[index!] = link(url, CODE_LINK_CLASS, [node]);
  });
}

/** Makes each heading a link to itself. `taken` are the anchors of the entries that will follow. */
function anchorHeadings(tree: Root, taken: string[]): void {
  const slugger = new GithubSlugger();
  for (const id of ['main', ...taken]) slugger.slug(id, true);
  visit(tree, 'heading', (heading: Heading) => {
    let text = '';
    let hasLink = false;
    visit(heading, (node) => {
      if (node.type === 'text' || node.type === 'inlineCode') text += node.value;
      hasLink ||= node.type.startsWith('link');
    });
    const id = slugger.slug(text);
    // The page's title is its only h1.
    if (heading.depth === 1) heading.depth = 2;
    heading.data = { hProperties: { id } };
    if (!hasLink) heading.children = [link(`#${id}`, 'anchor', heading.children)];
  });
}

async function replaceFences(tree: Root, path: string, settings: SiteSettings): Promise<void> {
  const replacements: Promise<void>[] = [];
  let embeds = 0;
  visit(tree, 'code', (node, index, parent) => {
    const info = `${node.lang ?? ''} ${node.meta ?? ''}`;
    const id = isRunFence(info) ? embedAnchor(++embeds) : undefined;
    const fence = { info, code: node.value, path, line: node.position?.start.line, id };
    reportIfBroken(fence, settings.content);
    const replace = (value: string): void =>
      void (parent!.children[index!] = { type: 'html', value });
    replacements.push(fenceHtml(fence, settings).then(replace));
  });
  await Promise.all(replacements);
}

function link(url: string, className: string, children: Link['children']): Link {
  return { type: 'link', url, children, data: { hProperties: { className: [className] } } };
}
