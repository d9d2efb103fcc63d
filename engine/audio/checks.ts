import { checkNumber, reject } from '../core/check';

export function checkBetween(
  call: string,
  name: string,
  value: number,
  least: number,
  most: number,
): void {
  checkNumber(call, name, value);
  if (value < least || value > most) reject(call, name, `from ${least} to ${most}`, value);
}

export function checkList(call: string, name: string, value: unknown, most: number): void {
  if (!Array.isArray(value)) reject(call, name, 'an array', value);
  if (value.length > 0 && value.length <= most) return;
  throw new RangeError(`${call}: ${name} must hold 1 to ${most} items, but holds ${value.length}`);
}
