import { expect, test } from 'vitest';
import { byMonth } from './months';

test('logs are grouped by their month, and the undated by themselves', () => {
  const logs = ['2026-03-09 10:00', '2026-03-01', '2025-03-01', undefined].map((date) => ({
    date,
  }));
  expect(byMonth(logs).map(({ id, title, logs }) => [id, title, logs.length])).toEqual([
    ['2026-03', 'March 2026', 2],
    ['2025-03', 'March 2025', 1],
    ['undated', 'Undated', 1],
  ]);
});
