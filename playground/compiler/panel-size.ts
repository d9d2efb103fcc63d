import { simple } from 'acorn-walk';
import { parseCompiled } from './compile';
import type { Program } from './program';

/** The room to keep for what a run will put beside its canvas, so that the page does not shift. */
export interface PanelSize {
  /** Sliders, choices and switches. */
  cells: number;
  /** Buttons and readouts, which go two to a row on a phone. */
  smallCells: number;
  console: boolean;
}

/** How the value of a slider, a choice or a switch is written. */
const SETTINGS = ['ArrayExpression', 'Literal', 'CallExpression'];

/** Finds that by reading the code, since a build never runs it. */
export function panelSize(program: Program): PanelSize {
  const cells = new Set<string>();
  const smallCells = new Set<string>();
  let logs = false;
  for (const { code } of Object.values(program.modules)) {
    simple(parseCompiled(code), {
      CallExpression({ callee, arguments: [first] }) {
        const called = code.slice(callee.start, callee.end);
        if (called.startsWith('console.')) logs = true;
        if (called === 'readout' && first?.type === 'Literal')
          smallCells.add(`readout ${first.raw}`);
        if (called !== 'tune' || first?.type !== 'ObjectExpression') return;
        for (const property of first.properties) {
          const { start, end } = property.type === 'Property' ? property.key : property;
          const isButton = property.type === 'Property' && !SETTINGS.includes(property.value.type);
          (isButton ? smallCells : cells).add(`tune ${code.slice(start, end)}`);
        }
      },
    });
  }
  return { cells: cells.size, smallCells: smallCells.size, console: logs };
}
