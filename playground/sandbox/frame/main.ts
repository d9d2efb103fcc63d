// The script of the sandboxed frame. It owns the devices and the workers, and runs no project's code.
import { Devices } from '../../../engine/host/devices';
import { SoundOutput } from '../../../engine/host/sound-output';
import type { Watch } from '../../inspector/probe/watch';
import type { EngineFiles, FrameToPage, PageToFrame, RunEvent, RunSpec } from '../protocol';
import { scriptUrl } from '../script-url';
import { Display } from './display';
import { DrawMeter } from './draw-meter';
import { Session } from './session';

const canvas = document.querySelector('canvas')!;
const devices = new Devices(window, canvas);
const sound = new SoundOutput();
let start: ((run: number, spec: RunSpec, ticks?: number) => Session) | undefined;
let session: Session | undefined;
let watch: Watch | undefined;
const trials = new Map<number, Session | undefined>();

addEventListener('message', ({ source, data }: MessageEvent<PageToFrame>) => {
  if (source !== parent) return;
  if (data.type === 'boot') boot(data.files);
  if (data.type === 'start') putOnStage(start?.(data.run, data.spec), data.playing);
  if (data.type === 'stop') session?.stop();
  if (data.type === 'try') trials.set(data.run, start?.(data.run, data.spec, data.ticks));
  if (data.type === 'adopt') putOnStage(takeTrial(data.run), data.playing);
  if (data.type === 'drop') takeTrial(data.run)?.end();
  if (data.type === 'play') session?.setPlaying(data.playing);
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
  start = (run, spec, ticks) => {
    const emit = (event: RunEvent): void => {
      tell({ type: 'run', run, event });
      if (event.type !== 'tick') updateTouchAction();
    };
    const load = { type: 'load', spec, box2d: files.box2d } as const;
    return new Session({ devices, display, sound, emit }, new Worker(simulationUrl), load, ticks);
  };
}

function putOnStage(next: Session | undefined, playing: boolean): void {
  session?.end();
  session = next;
  if (watch) session?.setWatch(watch);
  session?.takeStage(playing);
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
