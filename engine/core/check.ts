/** A value as an error message shows it. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'object' && value !== null) return 'an object';
  return String(value);
}

export function reject(call: string, name: string, expected: string, value: unknown): never {
  throw new TypeError(`${call}: ${name} must be ${expected}, but is ${describe(value)}`);
}

export function checkNumber(call: string, name: string, value: number): void {
  if (!Number.isFinite(value)) reject(call, name, 'a finite number', value);
}

/** Builds an object, so hot paths call it only once a cheaper test of their sum has failed. */
export function checkNumbers(call: string, values: Record<string, number>): void {
  for (const [name, value] of Object.entries(values)) checkNumber(call, name, value);
}

export function checkAtLeast(call: string, name: string, value: number, least: number): void {
  checkNumber(call, name, value);
  if (value < least) reject(call, name, `at least ${least}`, value);
}

export function checkPositive(call: string, name: string, value: number): void {
  checkNumber(call, name, value);
  if (value <= 0) reject(call, name, 'above 0', value);
}

export function checkWhole(
  call: string,
  name: string,
  value: number,
  least: number,
  most = Infinity,
): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const range = most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`;
  reject(call, name, `a whole number ${range}`, value);
}

export function checkFunction(call: string, name: string, value: unknown): void {
  if (typeof value !== 'function') reject(call, name, 'a function', value);
}

export function checkBoolean(call: string, name: string, value: unknown): void {
  if (typeof value !== 'boolean') reject(call, name, 'true or false', value);
}

export function checkString(call: string, name: string, value: unknown): void {
  if (typeof value !== 'string') reject(call, name, 'a string', value);
}

export function checkChoice(
  call: string,
  name: string,
  value: unknown,
  choices: readonly unknown[],
): void {
  if (!choices.includes(value)) {
    reject(call, name, `one of ${choices.map(describe).join(', ')}`, value);
  }
}

/** Scripts run without type checks, so a misspelt option would otherwise do nothing. */
export function checkOptions(call: string, options: object, known: readonly string[]): void {
  if (typeof options !== 'object' || options === null) {
    reject(call, 'options', `an object with any of ${known.join(', ')}`, options);
  }
  for (const key in options) {
    if (!known.includes(key)) {
      throw new TypeError(`${call}: unknown option '${key}'. The options are ${known.join(', ')}`);
    }
  }
}
