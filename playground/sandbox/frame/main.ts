// The script of the sandboxed frame. It owns the devices and the workers, and runs no project's code.
import { Devices } from '../../../engine/host/devices';
import { SoundOutput } from '../../../engine/host/sound-output';
import type { Watch } from '../../inspector/probe/watch';
import type { EngineFiles, FrameToPage, PageToFrame, RunEvent } from '../protocol';
import { scriptUrl } from '../script-url';
import { Display } from './display';
import { DrawMeter } from './draw-meter';
import { Session } from './session';

const canvas = document.querySelector('canvas')!;
const devices = new Devices(window, canvas);
const sound = new SoundOutput();
let start: ((order: PageToFrame & { type: 'start' | 'try' }) => Session | undefined) | undefined;
let session: Session | undefined;
let watch: Watch | undefined;
let speed = 1;
const trials = new Map<number, Session | undefined>();

addEventListener('message', ({ source, data }: MessageEvent<PageToFrame>) => {
  if (source !== parent) return;
  if (data.type === 'boot') boot(data.files);
  if (data.type === 'start') putOnStage(start?.(data), data.playing);
  if (data.type === 'stop') session?.stop();
  if (data.type === 'try') trials.set(data.run, start?.(data));
  if (data.type === 'adopt') putOnStage(takeTrial(data.run), data.playing);
  if (data.type === 'drop') takeTrial(data.run)?.end();
  if (data.type === 'play') session?.setPlaying(data.playing);
  if (data.type === 'seek') session?.seek(data.tick);
  if (data.type === 'takeOver') session?.takeOver();
  if (data.type === 'speed') speed = data.speed;
  if (data.type === 'ask' && data.what === 'replay') session?.requestReplay(data.id);
  if (data.type === 'ask' && data.what === 'picture') void session?.requestPicture(data.id);
  if (data.type === 'input') session?.addInput(data.event);
  if (data.type === 'watch') {
    watch = data.watch;
    session?.setWatch(watch);
  }
  if (data.type === 'sound') {
    sound.muted = data.state === 'muted';
    if (data.state === 'on') sound.wake();
  }
  if (data.type === 'ping') tell({ type: 'pong' });
  if (data.type === 'focus') canvas.focus({ preventScroll: true });
  updateTouchAction();
});

for (const type of ['focus', 'blur']) {
  addEventListener(type, () => {
    tell({ type: 'focus', focused: type === 'focus' });
    updateTouchAction();
  });
}
addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
  if (key === 'Escape') tell({ type: 'leave' });
  if (key === 'Enter' && (ctrlKey || metaKey)) tell({ type: 'rerun' });
});
addEventListener('click', () => canvas.focus({ preventScroll: true }));
sound.listen(window, () => tell({ type: 'touched' }));
tell({ type: 'ready' });

function boot(files: EngineFiles): void {
  const onFailure = (message: string): void => tell({ type: 'failed', message });
  if (!('transferControlToOffscreen' in canvas)) {
    return onFailure('This browser has no WebGL2 in workers, which is needed to show the game.');
  }
  const meter = new DrawMeter((stats) => tell({ type: 'drawing', stats }));
  const renderer = new Worker(scriptUrl(files.renderer));
  const display = new Display(
    canvas,
    renderer,
    onFailure,
    (stats) => watch && meter.noteDrawn(stats),
  );
  const simulationUrl = scriptUrl(files.simulation);
  start = ({ run, spec, origin }) => {
    const emit = (event: RunEvent): void => {
      tell({ type: 'run', run, event });
      if (event.type !== 'tick') updateTouchAction();
    };
    const startWorker = (): Worker => new Worker(simulationUrl);
    const { box2d } = files;
    const host = { run, devices, display, sound, box2d, startWorker, speed: () => speed, emit };
    try {
      return new Session(host, spec, origin, session);
    } catch (error) {
      emit({ type: 'error', message: (error as Error).message, stack: [] });
    }
  };
}

function putOnStage(next: Session | undefined, playing: boolean): void {
  const before = session;
  before?.end();
  session = next;
  if (watch) session?.setWatch(watch);
  session?.takeStage(playing, before);
}

function takeTrial(run: number): Session | undefined {
  const trial = trials.get(run);
  trials.delete(run);
  return trial;
}

/** A swipe scrolls the page, unless the reader has tapped a running game that is played by pointer. */
function updateTouchAction(): void {
  const keepsTouches = devices.usesPointer && session?.active && document.hasFocus();
  document.documentElement.style.touchAction = keepsTouches ? 'none' : 'manipulation';
}

function tell(message: FrameToPage): void {
  parent.postMessage(message, '*');
}
