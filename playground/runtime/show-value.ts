import { GameObject } from '../../engine/core/game-object';

const MAX_DEPTH = 2;
const MAX_ITEMS = 50;

/**
 * A value as the console prints it: the same in every host, and short however large the value is.
 * A game object leads to the whole tree, so nesting is cut off, and the engine's symbols are left out.
 */
export function showValue(value: unknown): string {
  return typeof value === 'string' ? value : show(value, 0);
}

function show(value: unknown, depth: number): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return `[function ${value.name || '(anonymous)'}]`;
  if (typeof value !== 'object' || value === null) return String(value);

  // A script's built-in classes are not the host's in Node, so `instanceof` cannot tell.
  const builtIn = Object.prototype.toString.call(value).slice('[object '.length, -1);
  if (builtIn === 'Error' || builtIn === 'RegExp') return String(value);
  if (builtIn === 'Date') return String((value as Date).toJSON());

  const name = value.constructor?.name || 'Object';
  if (depth > MAX_DEPTH || (depth > 0 && value instanceof GameObject)) return `[${name}]`;
  const inner = (item: unknown): string => show(item, depth + 1);
  const prefix = name === 'Object' || name === 'Array' ? '' : `${name} `;
  if (builtIn === 'Map') {
    const map = value as Map<unknown, unknown>;
    return prefix + listed('{}', map, ([key, item]) => `${inner(key)} => ${inner(item)}`);
  }
  if (builtIn === 'Set' || builtIn.endsWith('Array')) {
    return prefix + listed('[]', value as Iterable<unknown>, inner);
  }
  return prefix + listed('{}', Object.entries(value), ([key, item]) => `${key}: ${inner(item)}`);
}

function listed<T>(brackets: string, items: Iterable<T>, showItem: (item: T) => string): string {
  const shown: string[] = [];
  for (const item of items) {
    if (shown.push(shown.length < MAX_ITEMS ? showItem(item) : '…') > MAX_ITEMS) break;
  }
  return shown.length === 0 ? brackets : `${brackets[0]} ${shown.join(', ')} ${brackets[1]}`;
}
