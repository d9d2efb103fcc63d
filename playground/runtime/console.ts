import { showValue } from './show-value';

export type ConsoleLevel = 'log' | 'warn' | 'error';
export type Print = (level: ConsoleLevel, text: string) => void;

/** A script's `console`, which formats the same way in every host. */
export function createConsole(print: Print): object {
  const at =
    (level: ConsoleLevel) =>
    (...values: unknown[]): void =>
      print(level, values.map(showValue).join(' '));
  const log = at('log');
  const error = at('error');
  const assert = (holds: unknown, ...values: unknown[]): void => {
    if (!holds) error('Assertion failed', ...values);
  };
  return { log, info: log, debug: log, dir: log, table: log, warn: at('warn'), error, assert };
}
