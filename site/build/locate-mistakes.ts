import { existsSync, readdirSync } from 'node:fs';
import { unescape } from 'node:querystring';
import { basename, dirname, resolve } from 'node:path';
import { parseExpressionAt, type Expression, type Program } from 'acorn';
import { simple } from 'acorn-walk';
import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { FileError } from '../../playground/headless/text-file';

type Parser = (text: string, file: { path: string }) => Root;

/** The parts of Markdown's and MDX's nodes that are looked at here. */
interface Node {
  type: string;
  name?: string | null;
  url?: string;
  value?: string;
  position?: { start: { line: number } };
  data?: { estree?: Program };
}

/**
 * A remark plugin that gives a mistake in a page its file and line. Astro would report most of
 * them later, from the compiled page, with a stack and neither of those.
 */
export function locateMistakes(this: { parser?: unknown }): void {
  const parse = this.parser as Parser;
  this.parser = ((text, file) => {
    let tree: Root;
    try {
      tree = parse(text, file);
    } catch (error) {
      const { message, line } = error as Error & { line?: number };
      // An unclosed tag's place is only in the message.
      const named = /\((\d+):\d+-/.exec(message)?.[1];
      throw new FileError(file.path, message, line ?? (named ? Number(named) : undefined));
    }
    check(tree, file.path);
    return tree;
  }) satisfies Parser;
}

function check(tree: Root, path: string): void {
  const nodes: Node[] = [];
  visit(tree, (node) => void nodes.push(node as Node));
  const scripts = nodes.filter(({ type }) => type === 'mdxjsEsm');
  const words = new Set(scripts.flatMap(({ value }) => value!.match(/[\w$]+/g) ?? []));
  words.add('Fragment');

  for (const { type, name, url, position, data } of nodes) {
    const line = position?.start.line;
    if (type.startsWith('mdxJsx') && /^[A-Z]\w*$/.test(name ?? '') && !words.has(name!))
      throw new FileError(path, `<${name}> is not imported. To show it as text, write \\<`, line);
    if (type === 'image' && isMissingPicture(path, url!))
      throw new FileError(path, `there is no picture "${url}"`, line);
    for (const statement of data?.estree?.body ?? []) {
      if (statement.type === 'ExpressionStatement')
        statement.expression = guarded(statement.expression, `${path}:${line}: `);
      const from = statement.type === 'ImportDeclaration' && String(statement.source.value);
      if (from && isMissingModule(path, from))
        throw new FileError(path, `there is no "${from}" to import`, statement.loc?.start.line);
    }
  }
}

function isMissingPicture(page: string, url: string): boolean {
  if (/^(\w+:|\/)/.test(url)) return false;
  return !existsSync(resolve(dirname(page), unescape(url).split('?')[0]));
}

/** An import may leave out its extension. */
function isMissingModule(page: string, specifier: string): boolean {
  if (!specifier.startsWith('.')) return false;
  const stem = resolve(dirname(page), specifier.replace(/(\.js)?(\?.*)?$/, ''));
  const beside = existsSync(dirname(stem)) ? readdirSync(dirname(stem)) : [];
  return !beside.some((name) => `${name}.`.startsWith(`${basename(stem)}.`));
}

/** The same expression, with `place` put before the message of whatever it throws. */
function guarded(expression: Expression, place: string): Expression {
  const message = `${JSON.stringify(place)} + error.message + '. Braces hold code: to show one, write \\\\{'`;
  const guard = parseExpressionAt(
    `(() => { try { return 0; } catch (error) {
      throw error.name === '${FileError.name}' ? error : Object.assign(new Error(${message}), { name: '${FileError.name}' });
    } })()`,
    0,
    { ecmaVersion: 2022 },
  );
  simple(guard, { ReturnStatement: (statement) => void (statement.argument = expression) });
  return guard;
}
