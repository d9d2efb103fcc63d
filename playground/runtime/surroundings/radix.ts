import type { Realm } from './realm';

const bits = new DataView(new ArrayBuffer(8));

/**
 * Outside base 10, each browser has its own last digits for a fraction or a huge number. They show
 * in `Math.random().toString(36)`, which is a common way to make a name.
 */
export function fixRadixDigits({ Number: { prototype } }: Realm): void {
  const native = prototype.toString;
  prototype.toString = function (this: number, radix = 10): string {
    // This also checks the arguments.
    const text = native.call(this, radix);
    const [value, base] = [Number(this), Math.trunc(radix)];
    if (base === 10 || Number.isSafeInteger(value) || !Number.isFinite(value)) return text;
    return (value < 0 ? '-' : '') + inBase(Math.abs(value), base);
  };
}

/** Writes digits until they tell a positive number from its neighbours. */
function inBase(value: number, base: number): string {
  const whole = Math.floor(value);
  const digits: number[] = [];
  let rest = value - whole;
  let slack = Math.max((nextAbove(value) - value) / 2, Number.MIN_VALUE);
  let carry = false;
  while (rest >= slack && !carry) {
    const digit = Math.floor(rest * base);
    digits.push(digit);
    rest = rest * base - digit;
    slack *= base;
    carry = (rest > 0.5 || (rest === 0.5 && digit % 2 === 1)) && rest + slack > 1;
  }
  while (carry && digits.length > 0) {
    const raised = digits.pop()! + 1;
    carry = raised === base;
    if (!carry) digits.push(raised);
  }
  const fraction = digits.map((digit) => digit.toString(base)).join('');
  return BigInt(carry ? whole + 1 : whole).toString(base) + (fraction && `.${fraction}`);
}

function nextAbove(value: number): number {
  bits.setFloat64(0, value);
  bits.setBigUint64(0, bits.getBigUint64(0) + 1n);
  return bits.getFloat64(0);
}
