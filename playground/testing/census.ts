import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import type { CDPSession, Page } from 'puppeteer-core';

const CLASSES = {
  page: ['ImageBitmap', 'MessagePort'],
  frame: ['ImageBitmap', 'MessagePort', 'Worker', 'AudioContext', 'AudioNode', 'AudioBuffer'],
  renderer: ['ImageBitmap', 'WebGL2RenderingContext'],
};

/** Gives a function that counts what a page, its isolated frame and their renderer hold, garbage apart. */
export async function beginCensus(page: Page) {
  const renderer = page.workers().find((worker) => worker.url().startsWith('blob:'));
  expect(await renderer.evaluate(() => self.name)).toBe('renderer');
  const [top, frame] = page.frames();
  expect(frame.client).not.toBe(top.client);
  const threads = Object.entries({
    page: top.client,
    frame: frame.client,
    renderer: renderer.client,
  });
  for (const [, thread] of threads) await evaluate(thread, `(${countHandles})()`);

  return async () => {
    const found: Record<string, number> = { workers: page.workers().length };
    for (const [name, thread] of threads) {
      await thread.send('HeapProfiler.collectGarbage');
      const counts = await evaluate(thread, 'handles()');
      for (const kind of CLASSES[name]) counts[kind] = await countOf(thread, kind);
      if (name !== 'renderer') Object.assign(counts, await thread.send('Memory.getDOMCounters'));
      counts.MB = await heapOf(thread);
      for (const [kind, count] of Object.entries(counts)) found[`${name} ${kind}`] = count;
    }
    // The compiler and the language service.
    for (const worker of page.workers().filter((each) => each.url().startsWith('http'))) {
      await worker.client.send('HeapProfiler.collectGarbage');
      found[`${/[\w-]+(?=\.worker)/.exec(worker.url())} MB`] = await heapOf(worker.client);
    }
    return found;
  };
}

/** Of all the browser's processes. It is only reported, since an allocator keeps what it likes. */
export async function residentMegabytes(page: Page) {
  const browser = await page.browser().target().createCDPSession();
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', processInfo.map(({ id }) => id).join()]);
  return megabytes(
    String(sizes)
      .split('\n')
      .reduce((sum, kibibytes) => sum + 1024 * +kibibytes, 0),
  );
}

/** Runs in each thread. From now on, it counts what must be given back by hand. */
function countHandles() {
  const live = {};
  const follow = (name, owner, make, free) => {
    const set = (live[name] ??= new Set());
    const [realMake, realFree] = [owner[make], owner[free]];
    owner[make] = function (...args) {
      const made = realMake.apply(this, args);
      set.add(made);
      return made;
    };
    owner[free] = function (made) {
      set.delete(made);
      return realFree.call(this, made);
    };
  };
  follow('blob URLs', URL, 'createObjectURL', 'revokeObjectURL');
  follow('intervals', self, 'setInterval', 'clearInterval');
  if (self.name === 'renderer') {
    for (const kind of [
      'Buffer',
      'Framebuffer',
      'Program',
      'Renderbuffer',
      'Shader',
      'Texture',
      'VertexArray',
    ])
      follow('GL objects', WebGL2RenderingContext.prototype, `create${kind}`, `delete${kind}`);
    // The renderer compiles each of its own shaders when that is first needed, and keeps it.
    const { linkProgram } = WebGL2RenderingContext.prototype;
    const seen = new Set();
    WebGL2RenderingContext.prototype.linkProgram = function (program) {
      const source = this.getAttachedShaders(program).map(this.getShaderSource, this).join();
      if (!source.includes('an_main') && !seen.has(source)) live['GL objects'].delete(program);
      seen.add(source);
      linkProgram.call(this, program);
    };
  }
  self.handles = () =>
    Object.fromEntries(Object.entries(live).map(([name, { size }]) => [name, size]));
}

async function heapOf(thread: CDPSession) {
  const heap = await thread.send('Runtime.getHeapUsage');
  return megabytes(heap.usedSize + heap.backingStorageSize + heap.embedderHeapUsedSize);
}

async function countOf(thread: CDPSession, className: string) {
  const objectGroup = 'census';
  const expression = `${className}.prototype`;
  const { result } = await thread.send('Runtime.evaluate', { expression, objectGroup });
  const { objects } = await thread.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId,
    objectGroup,
  });
  const counted = await thread.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    // The prototypes of subclasses are found too.
    functionDeclaration: `function () { return this.filter((it) => !Object.hasOwn(it, 'constructor')).length; }`,
  });
  await thread.send('Runtime.releaseObjectGroup', { objectGroup });
  return counted.result.value;
}

async function evaluate(thread: CDPSession, expression: string) {
  const { result } = await thread.send('Runtime.evaluate', { expression, returnByValue: true });
  return result.value;
}

const megabytes = (bytes: number) => Math.round(bytes / 1e5) / 10;
