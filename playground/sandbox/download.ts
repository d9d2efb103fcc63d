import box2dUrl from 'box2d-wasm/dist/umd/Box2D.wasm?url';
import frameUrl from './frame/main.ts?bundle';
import type { EngineFiles } from './protocol';
import rendererUrl from './renderer.worker.ts?bundle';
import simulationUrl from './simulation.worker.ts?bundle';

export interface SandboxFiles extends EngineFiles {
  frame: string;
}

let download: Promise<SandboxFiles> | undefined;

/** Fetches the sandbox's files once for the whole page. After a failure, the next call tries again. */
export function downloadSandbox(): Promise<SandboxFiles> {
  return (download ??= fetchFiles().catch((cause: unknown) => {
    download = undefined;
    const message = 'The engine could not be downloaded. Check the connection, then press Run.';
    throw new Error(message, { cause });
  }));
}

async function fetchFiles(): Promise<SandboxFiles> {
  const [frame, simulation, renderer, box2d] = await Promise.all([
    get(frameUrl).then((response) => response.text()),
    get(simulationUrl).then((response) => response.text()),
    get(rendererUrl).then((response) => response.text()),
    get(box2dUrl).then((response) => response.arrayBuffer()),
  ]);
  return { frame, simulation, renderer, box2d };
}

async function get(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}
