import type { Problem } from '../compiler/program';

/** A full stack, in the words of Chromium and Safari, of Firefox, and of Lua. */
const OVERFLOW =
  /^(\w+Error: (?:Maximum call stack size exceeded|too much recursion)|(?:C |[\w.:]+ )?stack overflow)\.?$/;
/** Box2D does not check what it allocates, so with no memory left it soon follows a bad pointer. */
const TRAP = /(memory access|table index is|RuntimeError: index) out of bounds|null function/;

/** Names the cause when a script has used up the stack or Box2D's memory. Other problems pass as they are. */
export function explainExhaustion(problem: Problem): Problem {
  const { message, stack } = problem;
  if (TRAP.test(message)) {
    return {
      message: `The physics has crashed, most likely by running out of memory. Look for colliders that never die. (${message})`,
      stack,
    };
  }
  const [, overflow] = OVERFLOW.exec(message) ?? [];
  if (!overflow) return problem;
  // Once round the circle is enough.
  const lines = new Map(stack.map((at) => [`${at.file}:${at.line}`, at]));
  return {
    message: `${overflow}. Look for a function that calls itself without end.`,
    stack: [...lines.values()],
  };
}
