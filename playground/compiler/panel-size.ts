import type { AnyNode } from 'acorn';
import { simple } from 'acorn-walk';
import { isLuaProject, type Project } from '../project/project';
import { parseCompiled } from './compile';
import { luaPanelSize } from './lua/panel';
import type { Program } from './program';

/** The room to keep for what a run will put beside its canvas, so that the page does not shift. */
export interface PanelSize {
  /** Sliders, choices and switches. */
  settings: number;
  buttons: number;
  readouts: number;
  console: boolean;
}

/** How the value of a slider, a choice or a switch is written. */
const SETTINGS = ['ArrayExpression', 'Literal', 'CallExpression'];

/** Finds that by reading the code, since a build never runs it. */
export function panelSize(program: Program, files: Project['files']): PanelSize {
  if (isLuaProject({ files })) return luaPanelSize(files);
  const settings = new Set<string>();
  const buttons = new Set<string>();
  const readouts = new Set<unknown>();
  let logs = false;
  for (const { code } of Object.values(program.modules)) {
    const tree = parseCompiled(code);
    const valueOf = lookUpIn(tree);
    simple(tree, {
      CallExpression({ callee, arguments: [argument] }) {
        const called = code.slice(callee.start, callee.end);
        const first = argument && valueOf(argument);
        if (called.startsWith('console.')) logs = true;
        if (called === 'readout' && first?.type === 'Literal') readouts.add(first.value);
        if (called !== 'tune' || first?.type !== 'ObjectExpression') return;
        for (const property of first.properties) {
          const { start, end } = property.type === 'Property' ? property.key : property;
          const isButton =
            property.type === 'Property' && !SETTINGS.includes(valueOf(property.value).type);
          (isButton ? buttons : settings).add(code.slice(start, end));
        }
      },
    });
  }
  return { settings: settings.size, buttons: buttons.size, readouts: readouts.size, console: logs };
}

/** Gives what a name in a module was declared with, and any other expression as it is. */
function lookUpIn(tree: AnyNode): (node: AnyNode) => AnyNode {
  const declared = new Map<string, AnyNode>();
  simple(tree, {
    VariableDeclarator({ id, init }) {
      if (id.type === 'Identifier' && init) declared.set(id.name, init);
    },
  });
  return (node) => (node.type === 'Identifier' && declared.get(node.name)) || node;
}
