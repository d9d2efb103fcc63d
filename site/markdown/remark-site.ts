import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { fenceHtml, type FenceSettings } from './fence';
import { underBase } from './links';

/** Gives the manual's pages the same fences and links as logs have. */
export function remarkSite(settings: FenceSettings) {
  return async (tree: Root, file: { path: string }): Promise<void> => {
    const replacements: Promise<void>[] = [];
    visit(tree, (node, index, parent) => {
      if (node.type === 'link' || node.type === 'definition') {
        node.url = underBase(node.url, settings.base);
      }
      // The page's title is its only h1.
      if (node.type === 'heading' && node.depth === 1) node.depth = 2;
      if (node.type !== 'code' || !parent || index === undefined) return;
      const info = `${node.lang ?? ''} ${node.meta ?? ''}`;
      const fence = { info, code: node.value, path: file.path, line: node.position?.start.line };
      const replace = (value: string): void =>
        void (parent.children[index] = { type: 'html', value });
      replacements.push(fenceHtml(fence, settings).then(replace));
    });
    await Promise.all(replacements);
  };
}
