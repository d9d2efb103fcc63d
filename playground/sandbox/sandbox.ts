import { frameDocument } from './frame-document';
import { checked, frameMessage, type FrameToPage, type PageToFrame } from './protocol';
import { Watchdog } from './watchdog';

const PING_MS = 1000;
/** The frame runs no script of the project's, so it is this silent only if its process has died. */
const SILENCE_SECONDS = { starting: 15, started: 6 };

/** What the frame needs and cannot fetch. */
export interface SandboxFiles {
  /** Of either language. A run brings its own. */
  script: string;
  box2d: ArrayBuffer;
}

export type SandboxEvent = Exclude<FrameToPage, { type: 'ready' | 'pong' }> | { type: 'crashed' };

/** A sandboxed frame, seen from the page. After `failed` or `crashed` it is of no more use. */
export interface Sandbox {
  send(message: PageToFrame): void;
  destroy(): void;
}

/** Puts a frame in `container` once the engine has arrived. Messages wait until it is ready. */
export function openSandbox(
  container: HTMLElement,
  engine: Promise<SandboxFiles>,
  onEvent: (event: SandboxEvent) => void,
): Sandbox {
  const iframe = document.createElement('iframe');
  const watchdog = new Watchdog();
  const lifetime = new AbortController();
  let waiting: PageToFrame[] | undefined = [];
  let pinger: ReturnType<typeof setInterval> | undefined;

  const send = (message: PageToFrame): void => {
    if (waiting) return void waiting.push(message);
    if (message.type === 'focus') iframe.focus({ preventScroll: true });
    // A sandboxed frame has no origin to name.
    iframe.contentWindow?.postMessage(message, '*');
  };
  const fail = (message: string): void => {
    if (!lifetime.signal.aborted) onEvent({ type: 'failed', message });
  };
  const expectLife = (seconds = SILENCE_SECONDS.started): void =>
    watchdog.watch(seconds, () => onEvent({ type: 'crashed' }));

  const attach = ({ script, box2d }: SandboxFiles): void => {
    if (lifetime.signal.aborted) return;
    const receive = ({ source, data }: MessageEvent): void => {
      if (source !== iframe.contentWindow) return;
      const message = checked(frameMessage, data);
      if (message?.type === 'pong') expectLife();
      else if (message?.type === 'ready') {
        const queued = waiting ?? [];
        waiting = undefined;
        expectLife();
        [{ type: 'boot', box2d } as const, ...queued].forEach(send);
      } else if (message) onEvent(message);
    };
    addEventListener('message', receive, { signal: lifetime.signal });
    iframe.title = 'Game';
    iframe.setAttribute('sandbox', 'allow-scripts');
    iframe.allow = 'autoplay *; gamepad *';
    iframe.srcdoc = frameDocument(script);
    container.append(iframe);
    pinger = setInterval(() => send({ type: 'ping' }), PING_MS);
    expectLife(SILENCE_SECONDS.starting);
  };
  engine.then(attach, (error: Error) => fail(error.message));

  return {
    send,
    destroy() {
      lifetime.abort();
      clearInterval(pinger);
      watchdog.stop();
      iframe.remove();
    },
  };
}
