// All that a log's page loads before the reader acts. Following a link to a place in it is acting.
const waiting = new AbortController();

function start(): void {
  waiting.abort();
  void import('./reading');
}

for (const type of ['scroll', 'pointerdown', 'keydown', 'toggle', 'hashchange'])
  addEventListener(type, start, { capture: true, signal: waiting.signal });
if (location.hash || location.search || scrollY > 0) start();

export {};
