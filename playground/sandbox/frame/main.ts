import type { RendererStats } from '../../../engine/graphics/renderer/renderer';
import { Devices } from '../../../engine/host/devices';
import { SoundOutput } from '../../../engine/host/sound-output';
import type { FrameToPage, GraphicsTrouble, PageToFrame } from '../protocol';
import { scriptUrl } from '../script-url';
import { Display } from './display';
import { DrawMeter } from './draw-meter';
import { Stage } from './stage';

/**
 * Makes this document the sandboxed frame. It owns the devices and the workers, and runs no
 * project's code. `ownScript` is the text of the script that this is part of.
 */
export function startFrame(ownScript: string): void {
  const canvas = document.querySelector('canvas')!;
  const devices = new Devices(window, canvas);
  const sound = new SoundOutput();
  let stage: Stage | undefined;

  addEventListener('message', ({ source, data }: MessageEvent<PageToFrame>) => {
    if (source !== parent) return;
    if (data.type === 'boot') boot(data.box2d);
    stage?.receive(data);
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

  function boot(box2d: ArrayBuffer): void {
    const onFailure = (message: string): void => tell({ type: 'failed', message });
    if (!('transferControlToOffscreen' in canvas)) {
      return onFailure('This browser has no WebGL2 in workers, which is needed to show the game.');
    }
    const meter = new DrawMeter((stats) => tell({ type: 'drawing', stats }));
    const urls = new Map([[ownScript, scriptUrl(ownScript)]]);
    const renderer = new Worker(urls.get(ownScript)!, { name: 'renderer' });
    const onDrawn = (stats: RendererStats): void => stage?.watch && meter.noteDrawn(stats);
    const onTrouble = (trouble?: GraphicsTrouble): void => tell({ type: 'graphics', trouble });
    stage = new Stage({
      devices,
      sound,
      display: new Display(canvas, renderer, { onFailure, onTrouble, onDrawn }),
      box2d,
      startWorker(script = ownScript) {
        if (!urls.has(script)) urls.set(script, scriptUrl(script));
        return new Worker(urls.get(script)!);
      },
      emit(run, event) {
        tell({ type: 'run', run, event });
        if (event.type !== 'tick') updateTouchAction();
      },
    });
  }

  /** A swipe scrolls the page, unless the reader has tapped a running game that is played by pointer. */
  function updateTouchAction(): void {
    const keepsTouches = devices.usesPointer && stage?.session?.active && document.hasFocus();
    document.documentElement.style.touchAction = keepsTouches ? 'none' : 'manipulation';
  }
}

function tell(message: FrameToPage): void {
  parent.postMessage(message, '*');
}
