// Made-up records in the shapes that the agents write, and made-up secrets.

export const jsonl = (...records: unknown[]): string =>
  records
    .map((record) => `${typeof record === 'string' ? record : JSON.stringify(record)}\n`)
    .join('');

const claude =
  (type: string) =>
  (content: unknown, more: object = {}): object => ({
    type,
    sessionId: 'kite',
    cwd: '/home/sam/kite',
    timestamp: '2026-03-09T12:00:00Z',
    message: { role: type, content },
    ...more,
  });
export const user = claude('user');
export const assistant = claude('assistant');

export const call = (id: string | undefined, name: string, input: unknown): object => ({
  type: 'tool_use',
  id,
  name,
  input,
});
export const result = (id: string, content: unknown, more: object = {}): object => ({
  type: 'tool_result',
  tool_use_id: id,
  content,
  ...more,
});

/** Secrets are put together as the tests run, so that no scanner finds one in the repository. */
export function noise(length: number, alphabet = 'aZ3kQ9xB7mW2pL5vR8tY4nC6'): string {
  return Array.from(
    { length },
    (_, i) => alphabet[(i + Math.floor(i / 24) * 2) % alphabet.length],
  ).join('');
}
export const GITHUB_TOKEN = ['ghp', noise(36)].join('_');
