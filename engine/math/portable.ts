// Browsers and Node round these functions differently. These versions give the same bits everywhere.
export { default as acos } from '@stdlib/math-base-special-acos';
export { default as acosh } from '@stdlib/math-base-special-acosh';
export { default as asin } from '@stdlib/math-base-special-asin';
export { default as asinh } from '@stdlib/math-base-special-asinh';
export { default as atan } from '@stdlib/math-base-special-atan';
export { default as atan2 } from '@stdlib/math-base-special-atan2';
export { default as atanh } from '@stdlib/math-base-special-atanh';
export { default as cbrt } from '@stdlib/math-base-special-cbrt';
export { default as cos } from '@stdlib/math-base-special-cos';
export { default as cosh } from '@stdlib/math-base-special-cosh';
export { default as exp } from '@stdlib/math-base-special-exp';
export { default as expm1 } from '@stdlib/math-base-special-expm1';
export { default as log10 } from '@stdlib/math-base-special-log10';
export { default as log1p } from '@stdlib/math-base-special-log1p';
export { default as log2 } from '@stdlib/math-base-special-log2';
export { default as sin } from '@stdlib/math-base-special-sin';
export { default as sinh } from '@stdlib/math-base-special-sinh';
export { default as tan } from '@stdlib/math-base-special-tan';
export { default as tanh } from '@stdlib/math-base-special-tanh';
export { default as log } from '@stdlib/math-base-special-ln';
import hypotOfTwo from '@stdlib/math-base-special-hypot';
import stdlibPow from '@stdlib/math-base-special-pow';

export function hypot(...values: number[]): number {
  return values.reduce((total, value) => hypotOfTwo(total, value), 0);
}

export function pow(base: number, exponent: number): number {
  // The language fixes these cases exactly, and stdlib gets some wrong, such as 0 to the power -0.5.
  // eslint-disable-next-line no-restricted-syntax
  if (base === 0 || !Number.isFinite(base) || !Number.isFinite(exponent)) return base ** exponent;
  return stdlibPow(base, exponent);
}
