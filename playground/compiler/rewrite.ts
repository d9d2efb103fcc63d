import { tokenizer, type AssignmentExpression, type Node, type Program } from 'acorn';
import { full } from 'acorn-walk';
import MagicString from 'magic-string';
import { USE_THE_TIMER } from '../runtime/refusals';
import { CompileError, HELPERS } from './program';

/**
 * Deals with the syntax that would make a run differ between machines, moving no code to another
 * line: `**` becomes a call, and `async` is refused. It also lets a `throw` of a non-error be traced.
 */
export function makeRepeatable(code: string, tree: Program, file: string): string {
  const output = new MagicString(code);
  const temporaries: string[] = [];
  // The walk visits inner nodes first, so each wrapper goes outside those added before it.
  const wrap = (node: Node, before: string, after: string): void => {
    output.prependRight(node.start, before).appendLeft(node.end, after);
  };
  const replaceOperator = (left: Node, right: Node, text: string): void => {
    const between = [...tokenizer(code.slice(left.end, right.start), { ecmaVersion: 'latest' })];
    const { start, end } = between.find(({ type }) => type.label !== ')')!;
    output.update(left.end + start, left.end + end, text);
  };
  const remember = (node: Node): string => {
    const name = `${HELPERS}${temporaries.length}`;
    temporaries.push(name);
    wrap(node, `(${name} = (`, '))');
    return name;
  };
  /** Code that reads an assignment's target again without evaluating its parts twice. */
  const readAgain = (target: AssignmentExpression['left']): string => {
    const text = (node: Node): string => code.slice(node.start, node.end);
    if (target.type !== 'MemberExpression') return text(target);
    const { object, property, computed } = target;
    const holder = /^(Super|ThisExpression)$/.test(object.type) ? text(object) : remember(object);
    return computed ? `${holder}[${remember(property)}]` : `${holder}.${text(property)}`;
  };

  full(tree, (node) => {
    if (
      ('async' in node && node.async) ||
      node.type === 'AwaitExpression' ||
      ('await' in node && node.await)
    ) {
      const message = `async and await are not available. ${USE_THE_TIMER}`;
      throw new CompileError(message, file, node.loc!.start.line);
    }
    if (node.type === 'BinaryExpression' && node.operator === '**') {
      replaceOperator(node.left, node.right, ',');
      wrap(node, ` ${HELPERS}.pow(`, ')');
    } else if (node.type === 'AssignmentExpression' && node.operator === '**=') {
      replaceOperator(node.left, node.right, `= ${HELPERS}.pow(${readAgain(node.left)},`);
      output.appendLeft(node.end, ')');
      // A statement that now starts with a bracket would join a line before it that has no semicolon.
      output.prependRight(node.start, ` ${HELPERS}.last = `);
    } else if (node.type === 'ThrowStatement') {
      wrap(node.argument, ` ${HELPERS}.thrown((`, '))');
    } else if (node.type === 'ImportExpression') {
      output.update(node.start, node.start + 'import'.length, `${HELPERS}.import`);
    }
  });
  if (temporaries.length > 0) output.append(`\nvar ${temporaries.join(', ')};`);
  return output.toString();
}
