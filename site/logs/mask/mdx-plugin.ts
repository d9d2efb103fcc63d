import type { Plugin } from 'vite';
import { readText } from '../../../playground/headless/text-file';
import { isInside } from '../../build/files';
import { mask } from './mask';

/** An MDX log is compiled from its file and not from what `readLog` gives, so it is masked as it is loaded. */
export function maskMdxPlugin(logs: string): Plugin {
  return {
    name: 'anchor:mask-mdx',
    enforce: 'pre',
    load: (id) => (id.endsWith('.mdx') && isInside(logs, id) ? mask(readText(id)) : undefined),
  };
}
