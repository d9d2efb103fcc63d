import { parse, type AnyNode, type Expression, type Statement } from 'acorn';
import { findNodeAfter, full } from 'acorn-walk';

/** A part of the glue, which stays once something that stays mentions what it defines. */
interface Piece {
  node: AnyNode;
  /** One name out of each of these lists is enough. Properties are written with their dot. */
  needs: string[][];
}

/**
 * Leaves in Emscripten's bindings only the classes, methods and fields that are among `words`, and
 * what those use. `exports` are the names under which the rest finds its WebAssembly.
 */
export function trimGlue(
  glue: string,
  words: ReadonlySet<string>,
): { code: string; exports: Set<string> } {
  const textOf = ({ start, end }: AnyNode): string => glue.slice(start, end);
  const program = parse(glue, { ecmaVersion: 2022 });
  // The bindings are the statements of the function that makes an instance.
  const found = findNodeAfter(program, glue.indexOf('function(Box2D)'), 'BlockStatement')!;
  const body = (found.node as AnyNode & { type: 'BlockStatement' }).body;
  const pieces = body.flatMap((statement) => piecesOf(statement, textOf));

  const mentioned = new Set([...words].map((word) => `.${word}`));
  const kept = new Set<Piece>();
  const isDue = (piece: Piece): boolean =>
    !kept.has(piece) && piece.needs.every((names) => names.some((name) => mentioned.has(name)));
  for (let due; (due = pieces.filter(isDue)).length > 0;) {
    for (const piece of due) {
      kept.add(piece);
      noteMentions(piece.node, mentioned);
    }
  }

  const lines = pieces
    .filter((piece) => kept.has(piece))
    .map(({ node }) =>
      node.type === 'VariableDeclarator' ? `var ${textOf(node)};` : textOf(node),
    );
  const code = [glue.slice(0, body[0].start), ...lines, glue.slice(body.at(-1)!.end)]
    .join('\n')
    // The bindings call each raw function by a short name, so its long one is only for outsiders.
    .replace(/a\.(_emscripten_\w+)=/g, (naming, name: string) => (words.has(name) ? naming : ''));
  return { code, exports: new Set([...code.matchAll(/\.asm\.([\w$]+)/g)].map(([, name]) => name)) };
}

/** A statement of no known kind needs nothing, and so stays. */
function piecesOf(node: Statement, textOf: (node: AnyNode) => string): Piece[] {
  if (node.type === 'FunctionDeclaration') return [{ node, needs: [[node.id.name]] }];
  if (node.type === 'ExpressionStatement')
    return [{ node, needs: needsOf(node.expression, textOf) }];
  if (node.type !== 'VariableDeclaration' || node.kind !== 'var') return [{ node, needs: [] }];
  return node.declarations.map((each) => {
    const [, local, name] = /^([\w$]+)=\s*a\.(_emscripten_\w+)=/.exec(textOf(each)) ?? [];
    return { node: each, needs: name ? [[local, `.${name}`]] : [] };
  });
}

function needsOf(expression: Expression, textOf: (node: AnyNode) => string): Piece['needs'] {
  const text = textOf(expression).replace(/\s/g, '');
  const field = /^Object\.defineProperty\(([\w$]+)\.prototype,"(\w+)"/.exec(text);
  if (field) return [[field[1]], [`.${field[2]}`]];
  // A method may be given a second, short name.
  const method = /^([\w$]+)\.prototype(\.[\w$]+)=(?:\1\.prototype(\.[\w$]+)=)?function/.exec(text);
  if (method) return [[method[1]], method.slice(2)];
  // `a` is the module. All else that is set on it is the loader's own business.
  const exported = /^a(\.(?:b2|JS|Void)\w+|\.\w+(?==[(\w,)]+=>))=/.exec(text);
  if (exported) return [[exported[1]]];
  const ofClass = /^(?!a\.)([\w$]+)\.[\w$.]+=/.exec(text);
  return ofClass ? [[ofClass[1]]] : [];
}

function noteMentions(piece: AnyNode, mentioned: Set<string>): void {
  full(piece, (node) => {
    if (node.type === 'Identifier') mentioned.add(node.name);
    if (node.type === 'MemberExpression' && node.property.type === 'Identifier')
      mentioned.add(`.${node.property.name}`);
  });
}
