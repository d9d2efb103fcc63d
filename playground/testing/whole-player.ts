// A player with its frame and workers, all in this thread: only the GPU, the devices and the clock are made up.
import { onTestFinished, vi } from 'vitest';
import { hashFrame } from '../../engine/graphics/hash-frame';
import { Packer } from '../../engine/graphics/packet';
import { tryCompile } from '../compiler/outcome';
import { HeadlessRun } from '../headless/headless-run';
import { Player } from '../player/player';
import type { Project } from '../project/project';
import { film } from '../sandbox/footage';
import { Stage } from '../sandbox/frame/stage';
import { Reel } from '../sandbox/projector/reel';
import { Reporter } from '../sandbox/reporter';

/** A worker gives up after this many ticks, as a slow one does. */
const TICKS_AT_ONCE = 250;

export function useMadeUpClock() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  let now = 0;
  vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(() => callback(now), 1));
  vi.stubGlobal('cancelAnimationFrame', (timer) => clearTimeout(timer));
  // A hidden tab never hangs, however slow the machine is.
  vi.stubGlobal('document', { hidden: true });
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  /** Lets a frame pass. */
  return async () => {
    await new Promise((resolve) => setImmediate(resolve));
    now += 1000 / 60;
    vi.advanceTimersByTime(17);
  };
}

export function wholePlayer(project: Project, frame: () => Promise<void>, options = {}) {
  const workers = { started: 0, alive: 0 };
  const devices = {
    events: [],
    claimed: new Set(),
    screen: undefined,
    take: () => devices.events.splice(0),
    resume: () => void (devices.events.length = 0),
  };
  const reels = new Map<number, Reel>();
  const display = {
    async add(run, id, footage, keepFrom) {
      if (footage.labels.length === 0) return;
      if (!reels.has(id)) reels.set(id, new Reel(run));
      reels.get(id).add(footage, keepFrom);
    },
    async show({ reel, tick, wants }) {
      const { frame, hashStart, readouts } = reels.get(reel).stills.get(tick);
      return {
        shown: {
          readouts,
          hash: hashFrame(hashStart, frame),
          picture: wants.picture ? { tick } : undefined,
        },
      };
    },
    drop: (id) => reels.delete(id),
    cut() {},
    outline() {},
  };
  const startWorker = () => {
    let stop;
    workers.started++;
    workers.alive++;
    return {
      postMessage: (_, [port]) => (stop = serve(port)),
      terminate: () => void (workers.alive--, stop()),
    };
  };
  const host = {
    openSandbox(onEvent) {
      const emit = (run, event) => queueMicrotask(() => onEvent({ type: 'run', run, event }));
      const stage = new Stage({ devices, display, sound: { open() {} }, startWorker, emit });
      return {
        send: (order) => queueMicrotask(() => stage.receive(order)),
        destroy: () => stage.receive({ type: 'stop' }),
      };
    },
    compile: async (files) => tryCompile(files),
    downloadExtras: async () => ({}),
    onLeave() {},
  };
  const player = new Player(host, { project, autoplay: true, ...options });
  onTestFinished(() => player.dispose());
  player.setVisible(true);

  const until = async (holds) => {
    while (!holds(player.view)) await frame();
    return player.view;
  };
  const still = () =>
    until(
      ({ state, starting, seeking, rewriting }) =>
        state !== 'running' && state !== 'idle' && !starting && !seeking && rewriting === undefined,
    );
  return { player, devices, workers, frame, until, still };
}

function serve(port: MessagePort) {
  const reporter = new Reporter(
    (message) => port.postMessage(message),
    () => performance.now(),
  );
  const packer = new Packer();
  let headless: HeadlessRun;
  let stopped = false;
  const stop = () => {
    stopped = true;
    port.close();
    headless?.run.simulation.dispose();
  };
  port.onmessage = async ({ data }) => {
    if (data.type === 'load') {
      try {
        headless = await HeadlessRun.start(data.spec, (level, text) =>
          reporter.print({ level, text }),
        );
      } catch ({ problem }) {
        return reporter.fail(problem);
      }
      reporter.flush(headless.run.simulation);
      return stopped ? stop() : reporter.send({ type: 'loaded' });
    }
    if (stopped) return;
    const { simulation } = headless.run;
    if (data.type === 'rest') return reporter.rest(simulation);
    const late = simulation.tick + TICKS_AT_ONCE;
    const { footage, failure } = film(simulation, packer, data, () => simulation.tick >= late);
    reporter.flush(simulation);
    reporter.send({ type: 'advanced', footage, mix: simulation.mix(), failed: !!failure });
    if (failure) reporter.fail(headless.run.explain(failure.thrown));
  };
  return stop;
}
