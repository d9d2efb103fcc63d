import { Assets } from '../../engine/assets/assets';
import type { ExtraLoaders, ExtraName } from '../../engine/assets/extras';
import { Packer, packetBuffers } from '../../engine/graphics/packet';
import { loadBox2D } from '../../engine/physics/box2d';
import { heapMeter } from '../../engine/physics/heap';
import type { Program } from '../compiler/program';
import type { ObjectSource } from '../inspector/probe/open-rows';
import { Probe } from '../inspector/probe/probe';
import type { Watch } from '../inspector/probe/watch';
import type { Print } from '../runtime/console';
import { LineDetails } from '../runtime/line-details';
import type { Run, RunOptions } from '../runtime/run';
import { film, type Stretch } from './footage';
import type { FrameToSimulation, RunSpec } from './protocol';
import { Reporter } from './reporter';
import { scriptUrl } from './script-url';

/** Ticks that are slower than this are not caught up, so that a slow game stays in touch. */
const CATCH_UP_MS = 100;
/** Taken now, since a run replaces `performance` with game time. */
const realTime = performance.now.bind(performance);

/** Makes a run in one language. */
export type Language = (options: RunOptions) => {
  run: Run;
  objects: ObjectSource;
  load(program: Program): Promise<void>;
};

/** Makes this thread a simulation worker. */
export function serveRuns(language: Language): void {
  // The frame sends one message, with the port for all the rest. Scripts never get hold of that port.
  addEventListener('message', ({ ports: [port] }) => serve(port, language), { once: true });
}

function serve(port: MessagePort, language: Language): void {
  const reporter = new Reporter(port.postMessage.bind(port), realTime);
  const packer = new Packer();
  let run: Run | undefined;
  let probe: Probe | undefined;
  let watch: Watch | undefined;
  let failed = false;

  const fail = (thrown: unknown): void => {
    failed = true;
    reporter.fail(run?.explain(thrown) ?? { message: String(thrown), stack: [] });
    probe?.report();
  };
  addEventListener('error', (event) => fail(event.error ?? event.message));
  addEventListener('unhandledrejection', (event) => fail(event.reason));

  async function load(spec: RunSpec, wasm: ArrayBuffer): Promise<void> {
    const { program, seed, tuning } = spec;
    const [box2d, assets] = await Promise.all([loadBox2D(wasm), loadAssets(spec)]);
    const heap = heapMeter(box2d);
    const print: Print = (level, text, logged) =>
      reporter.print({ level, text, ...details.of(logged) });
    const made = language({ box2d, seed, tuning, assets, print });
    run = made.run;
    const details = new LineDetails(run);
    const send = reporter.send.bind(reporter);
    probe = new Probe(
      run,
      made.objects,
      { send, now: realTime, physicsBytes: () => heap().bytes },
      watch,
    );
    await made.load(program);
    reporter.flush(run.simulation);
    reporter.send({ type: 'loaded' });
  }

  function advance({ simulation }: Run, stretch: Stretch): void {
    const [startTick, startTime] = [simulation.tick, realTime()];
    const deadline = startTime + CATCH_UP_MS;
    const isLate = (): boolean => {
      if (realTime() < deadline) return false;
      reporter.send({ type: 'busy' });
      return true;
    };
    const { footage, failure } = film(simulation, packer, stretch, isLate);
    const took = realTime() - startTime;
    reporter.flush(simulation);
    const news = { footage, mix: simulation.mix(), failed: failure !== undefined };
    reporter.send({ type: 'advanced', ...news }, packetBuffers(footage.packet));
    if (failure) fail(failure.thrown);
    else probe?.afterTicks(simulation.tick - startTick, took);
  }

  function rest({ simulation }: Run): void {
    probe?.report();
    reporter.rest(simulation);
  }

  port.onmessage = ({ data }: MessageEvent<FrameToSimulation>) => {
    if (data.type === 'watch') {
      watch = data.watch;
      return probe?.setWatch(watch);
    }
    if (failed) return;
    try {
      if (data.type === 'load') load(data.spec, data.box2d).catch(fail);
      else if (data.type === 'advance') advance(run!, data);
      else rest(run!);
    } catch (thrown) {
      fail(thrown);
    }
  };
}

function loadAssets({ files, assets, extras }: RunSpec): Promise<Assets> {
  const loaders = Object.entries(extras).map(([name, code]) => [
    name,
    () => import(scriptUrl(code)),
  ]);
  const needed = Object.keys(extras) as ExtraName[];
  return Assets.load({ ...files, ...assets }, needed, Object.fromEntries(loaders) as ExtraLoaders);
}
