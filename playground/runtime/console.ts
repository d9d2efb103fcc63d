import { showValue } from './show-value';

export type ConsoleLevel = 'log' | 'warn' | 'error';
export type Print = (level: ConsoleLevel, text: string, logged: Logged) => void;

/** What a line was made from. The values are the script's own, so they are soon out of date. */
export interface Logged {
  values: unknown[];
  /** Whether the call is of a kind that shows its stack. */
  traced: boolean;
}

/** A script's `console`, which formats the same way in every host. */
export function createConsole(print: Print): object {
  const at =
    (level: ConsoleLevel, traced = level !== 'log') =>
    (...values: unknown[]): void =>
      print(level, values.map(showValue).join(' '), { values, traced });
  const log = at('log');
  const error = at('error');
  const assert = (holds: unknown, ...values: unknown[]): void => {
    if (!holds) error('Assertion failed', ...values);
  };
  // Timing and grouping mean nothing here, but a debugging habit should not stop a game.
  const ignored = 'clear count countReset group groupCollapsed groupEnd time timeEnd timeLog';
  const printed = 'log info debug dir table';
  return {
    ...Object.fromEntries(ignored.split(' ').map((name) => [name, (): void => {}])),
    ...Object.fromEntries(printed.split(' ').map((name) => [name, log])),
    trace: at('log', true),
    warn: at('warn'),
    error,
    assert,
  };
}
