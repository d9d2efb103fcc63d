import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Rect } from '../api';

const sides = ({ x, y, width, height }) => [x, y, width, height];

test('each cut returns its strip and leaves the rest, less the gap', () => {
  const rect = new Rect(10, 20, 100, 50);
  const strips = [
    rect.cutTop(10, 2),
    rect.cutBottom(8, 1),
    rect.cutLeft(30, 5),
    rect.cutRight(20, 3),
  ];
  expect([...strips, rect].map(sides)).toEqual([
    [10, 20, 100, 10],
    [10, 62, 100, 8],
    [10, 32, 30, 29],
    [90, 32, 20, 29],
    [45, 32, 42, 29],
  ]);
});

test('no size goes below 0, and only cuts change the rectangle', () => {
  const rect = new Rect(0, 0, 10, 10);
  expect([rect.inset(9, 2), rect.center(3, 20), rect.moved(1, 2), rect].map(sides)).toEqual([
    [5, 2, 0, 6],
    [3, -5, 3, 20],
    [1, 2, 10, 10],
    [0, 0, 10, 10],
  ]);
  expect([rect.cutRight(99, 5), rect].map((one) => one.width)).toEqual([10, 0]);
  expect(() => rect.cutTop(-1)).toThrow('cutTop: height must be at least 0');
});

test('a grid fills its rectangle with whole cells that differ by at most a pixel', () => {
  const count = fc.integer({ min: 1, max: 9 });
  fc.assert(
    fc.property(fc.integer({ min: 60, max: 500 }), count, fc.nat(5), (width, columns, gap) => {
      const cells = new Rect(3, 0, width, 40).grid(columns, 2, gap).slice(columns);
      const widths = cells.map((cell) => cell.width);
      expect(cells.map(({ x }) => x)).toEqual([3, ...cells.slice(0, -1).map((c) => c.right + gap)]);
      expect([cells.at(-1).right, cells[0].bottom]).toEqual([3 + width, 40]);
      expect(Math.max(...widths) - Math.min(...widths)).toBeLessThanOrEqual(1);
      expect(widths.every(Number.isInteger)).toBe(true);
    }),
  );
});
