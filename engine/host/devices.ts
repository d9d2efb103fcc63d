import { cursors } from '../input/claims';
import { deviceOf, keyControls } from '../input/controls';
import type { InputEvent } from '../input/events';
import { EventQueue } from './event-queue';
import type { Size } from './fit';
import { Gamepads } from './gamepads';
import { Pointers } from './pointers';

/** Pixels, lines and pages in one notch of a wheel, by `WheelEvent.deltaMode`. */
const NOTCH = [100, 3, 1];

/** Listens to keys, pointers and gamepads, and hands over what happened as quantised events. */
export class Devices {
  readonly #canvas: HTMLElement;
  /** Whether the game has a window to itself, and not only an element of someone's page. */
  readonly #inFrame: boolean;
  readonly #queue = new EventQueue();
  readonly #pointers: Pointers;
  readonly #gamepads: Gamepads;
  readonly #listening = new AbortController();
  readonly #ownCursor: string;
  #claimed: ReadonlySet<string> = new Set();
  #wheel = 0;

  /**
   * @param source - A window that holds only the game, or the canvas itself to hear nothing else of
   * the page. A canvas is made focusable, since it would get no keys otherwise.
   */
  constructor(source: Window | HTMLElement, canvas: HTMLElement) {
    const { ownerDocument: document } = canvas;
    const { signal } = this.#listening;
    this.#canvas = canvas;
    this.#inFrame = source === document.defaultView;
    this.#ownCursor = canvas.style.cursor;
    this.#pointers = new Pointers(canvas, this.#queue);
    this.#gamepads = new Gamepads(document.defaultView!.navigator, this.#queue);
    if (!canvas.hasAttribute('tabindex')) {
      canvas.tabIndex = 0;
      signal.addEventListener('abort', () => canvas.removeAttribute('tabindex'));
    }

    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
      target: EventTarget = source,
    ): void => {
      // The wheel is passive, so it always scrolls the page too.
      const passive = type === 'wheel';
      target.addEventListener(type, listener as EventListener, { signal, passive });
    };
    on('keydown', (event) => this.#key(event, true));
    on('keyup', (event) => this.#key(event, false));
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
      on(type, (event) => this.#pointers.handle(event));
    }
    const area = this.#inFrame ? document.documentElement : source;
    on('pointerleave', (event) => this.#pointers.leave(event), area);
    on('wheel', (event) => this.#turn(event));
    on('focus', () => this.#showCursor(true));
    on('blur', () => {
      this.#releaseAll();
      this.#showCursor(false);
    });
    on('contextmenu', (event) => {
      // A finger held still asks for the menu too.
      const holding = this.#pointers.touching && this.usesPointer;
      if (holding || this.claimed.has('mouse:2')) event.preventDefault();
    });
  }

  /** The game's size, to which pointer positions are scaled. */
  get screen(): Size {
    return this.#pointers.screen;
  }

  set screen(screen: Size) {
    this.#pointers.screen = screen;
  }

  /** The run's claims: the cursor it wants and the controls it uses. Other keys stay the browser's. */
  get claimed(): ReadonlySet<string> {
    return this.#claimed;
  }

  set claimed(claimed: ReadonlySet<string>) {
    this.#claimed = claimed;
    this.#showCursor(this.#focused);
  }

  /** Whether the game is played by pointer, and so needs the swipes that would scroll the page. */
  get usesPointer(): boolean {
    return [...this.claimed].some((claim) => claim === 'pointer' || claim.startsWith('mouse:'));
  }

  /** The events since the last call. Call it once a frame, as it also polls the gamepads. */
  take(): InputEvent[] {
    if (this.#focused) this.#gamepads.poll();
    return this.#queue.take();
  }

  /** Drops what was done while the game was stopped, but for releases and where things now stand. */
  resume(): void {
    this.#queue.keepOnlyReleases();
    this.#pointers.restate();
    this.#gamepads.restate();
  }

  /** Removes every listener, and leaves the canvas as it was found. */
  dispose(): void {
    this.#listening.abort();
    this.claimed = new Set();
  }

  get #focused(): boolean {
    if (this.#listening.signal.aborted || !this.#canvas.ownerDocument.hasFocus()) return false;
    return this.#inFrame || this.#canvas.matches(':focus');
  }

  #key(event: KeyboardEvent, down: boolean): void {
    // macOS sends no keyup for a key let go while Command is held.
    if (event.key === 'Meta') this.#queue.release((control) => deviceOf(control) === 'keyboard');
    const control = keyControls.get(event.code);
    if (!control || (down && event.metaKey)) return;
    // Escape is the way out of a frame.
    if (control === 'key:escape' && this.#inFrame) return;
    const wanted = this.claimed.has(control) || this.claimed.has('keyboard');
    if (wanted && !event.ctrlKey && !event.altKey) event.preventDefault();
    if (!event.repeat) this.#queue.set(control, down);
  }

  #turn(event: WheelEvent): void {
    if (!this.#focused) return;
    this.#wheel += event.deltaY / NOTCH[event.deltaMode];
    const steps = Math.trunc(this.#wheel);
    this.#wheel -= steps;
    if (steps !== 0) this.#queue.push({ type: 'wheel', steps });
  }

  /** A reader who is only passing over a game, or has paused it, keeps the usual cursor. */
  #showCursor(focused: boolean): void {
    const wanted = cursors.find((cursor) => focused && this.claimed.has(`cursor:${cursor}`));
    this.#canvas.style.cursor = wanted ?? this.#ownCursor;
  }

  #releaseAll(): void {
    if (this.#queue.isHeld('mouse:1')) this.#queue.push({ type: 'blur' });
    this.#queue.release(() => true);
    this.#pointers.cancelTouches();
    this.#gamepads.centreAxes();
  }
}
