import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { buildSync } from 'esbuild';

export interface Caps {
  /** Of processor time, so that a busy machine makes no finding. */
  seconds: number;
  /** Of heap. Buffers are outside it, so the process may also grow by no more than twice this. */
  megabytes: number;
}

export interface Verdict {
  outcome: 'read' | 'refused' | 'fault';
  message?: string;
  seconds: number;
}

const WATCH_MS = 50;

/** Runs parsers in a worker, one input at a time, and replaces a worker that passes a cap. */
export class Cage {
  readonly #folder = mkdtempSync(join(tmpdir(), 'anchor-fuzz-'));
  readonly #script: string;
  #worker: Worker | undefined;

  constructor(
    private readonly caps: Caps,
    source = 'site/testing/fuzz/worker.ts',
  ) {
    // Below the checkout, where its packages are found.
    this.#script = join(process.cwd(), `.astro/fuzz/${basename(this.#folder)}.mjs`);
    buildSync({
      ...{ entryPoints: [source], outfile: this.#script, bundle: true, packages: 'external' },
      ...{ platform: 'node', format: 'esm', loader: { '.lua': 'text' } },
    });
  }

  async run(target: string, bytes: Uint8Array): Promise<Verdict> {
    const worker = (this.#worker ??= await this.#start());
    const [started, memory] = [process.cpuUsage(), process.memoryUsage.rss()];
    const spent = () => process.cpuUsage(started).user / 1e6;
    const stop = new AbortController();
    const watch = setInterval(() => {
      if (spent() > this.caps.seconds) stop.abort('It passed the cap on time');
      if (process.memoryUsage.rss() - memory > 2 * this.caps.megabytes * 2 ** 20)
        stop.abort('It passed the cap on memory');
    }, WATCH_MS);
    try {
      worker.postMessage({ target, bytes });
      const [answer] = await once(worker, 'message', { signal: stop.signal });
      return { ...answer, seconds: spent() };
    } catch (error) {
      this.#worker = undefined;
      await worker.terminate();
      return { outcome: 'fault', message: stop.signal.reason ?? error.message, seconds: spent() };
    } finally {
      clearInterval(watch);
    }
  }

  async close(): Promise<void> {
    await this.#worker?.terminate();
    for (const path of [this.#folder, this.#script]) rmSync(path, { recursive: true });
  }

  async #start(): Promise<Worker> {
    const worker = new Worker(this.#script, {
      workerData: { folder: this.#folder },
      // The stack is that of Node's main thread.
      resourceLimits: { maxOldGenerationSizeMb: this.caps.megabytes, stackSizeMb: 1 },
    });
    await once(worker, 'message');
    return worker;
  }
}
