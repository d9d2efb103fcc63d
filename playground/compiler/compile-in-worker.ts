import type { Project } from '../project/project';
import { undownloaded } from '../undownloaded';
import type { Ahead } from './ahead';
import type { Jobs } from './compile.worker';
import type { CompileOutcome } from './outcome';

let shared: Worker | undefined;

/** Compiles off the page's thread. The compiler is downloaded at the first call. */
export function compileInWorker(files: Project['files']): Promise<CompileOutcome> {
  return ask('tryCompile', files);
}

export function compileAheadInWorker(files: Project['files']): Promise<Ahead> {
  return ask('compileAhead', files);
}

function ask<Job extends keyof Jobs>(
  job: Job,
  files: Project['files'],
): Promise<ReturnType<Jobs[Job]>> {
  const worker = (shared ??= new Worker(new URL('./compile.worker.ts', import.meta.url), {
    type: 'module',
  }));
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    const fail = (): void => {
      shared = undefined;
      reject(new Error(undownloaded('The compiler', undefined, 'Press Run')));
    };
    worker.addEventListener('error', fail, { once: true });
    port1.onmessage = ({ data }: MessageEvent<ReturnType<Jobs[Job]>>) => {
      worker.removeEventListener('error', fail);
      port1.close();
      resolve(data);
    };
    worker.postMessage([job, files], [port2]);
  });
}
