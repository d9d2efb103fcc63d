import { createLimiter } from './sound/limiter';
import type { SoundOutlet } from './speaker';

/** An idle audio device is let go after this long, since it drains batteries. */
const IDLE_MS = 3000;
/** Keys that only pass through a game, on the way to somewhere else. */
const PASSING_KEYS = /^(Tab|Escape|Shift|Control|Alt|Meta)$/;

/** The audio device, shared by every run of one game. It stays shut until the reader wakes it. */
export class SoundOutput implements SoundOutlet {
  /** While this is set nothing is heard, whatever else the reader does. */
  muted = false;
  #awake = false;
  #context: AudioContext | undefined;
  #input: AudioNode | undefined;
  #lastOpened = -Infinity;
  #resuming = false;
  #idleCheck: ReturnType<typeof setInterval> | undefined;
  readonly #lifetime = new AbortController();

  /** Wakes on a click, tap or key in `target`. A swipe that scrolls the page is none of those. */
  listen(target: EventTarget, onWake?: () => void): void {
    const listener = (event: Event): void => {
      if (!isInteraction(event)) return;
      const wasAwake = this.#awake;
      this.wake();
      if (!wasAwake) onWake?.();
    };
    for (const type of ['pointerdown', 'pointerup', 'keydown']) {
      target.addEventListener(type, listener, { capture: true, signal: this.#lifetime.signal });
    }
  }

  /** The reader has interacted with the game. Call it only then, or the browser may refuse and warn. */
  wake(): void {
    this.#awake = true;
    // Safari starts a device only during a gesture, so each one is another try.
    if (this.#inUse && !this.muted) this.#resume();
  }

  open(): AudioNode | undefined {
    this.#lastOpened = performance.now();
    if (!this.#awake || this.muted || this.#lifetime.signal.aborted) return undefined;
    // What is scheduled on a clock that stands still would all sound at once when it starts.
    if (this.#context?.state === 'running') return this.#input;
    if (!this.#resuming) this.#resume();
    return undefined;
  }

  dispose(): void {
    this.#lifetime.abort();
    clearInterval(this.#idleCheck);
    if (this.#context?.state !== 'closed') void this.#context?.close();
  }

  get #inUse(): boolean {
    return performance.now() - this.#lastOpened < IDLE_MS && !this.#lifetime.signal.aborted;
  }

  #resume(): void {
    const context = (this.#context ??= this.#connect());
    if (context.state === 'running') return;
    this.#resuming = true;
    // After a refusal, only the reader's next gesture tries again.
    context.resume().then(
      () => (this.#resuming = false),
      () => {},
    );
  }

  #connect(): AudioContext {
    const context = new AudioContext();
    const { input, output } = createLimiter(context);
    output.connect(context.destination);
    this.#input = input;
    this.#idleCheck = setInterval(() => {
      if (context.state === 'running' && (this.muted || !this.#inUse)) void context.suspend();
    }, IDLE_MS);
    return context;
  }
}

/** The events for which browsers allow sound: a mouse going down, a finger lifting, or a key. */
function isInteraction(event: Event): boolean {
  if (!event.isTrusted) return false;
  if (event instanceof KeyboardEvent) {
    return !PASSING_KEYS.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
  }
  const isMouse = (event as PointerEvent).pointerType === 'mouse';
  return event.type === (isMouse ? 'pointerdown' : 'pointerup');
}
