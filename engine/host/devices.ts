import { keyControls, mouseControls, type Control } from '../input/controls';
import type { InputEvent } from '../input/events';
import type { Size } from './fit';

/** Pixels, lines and pages in one notch of a wheel, by `WheelEvent.deltaMode`. */
const NOTCH = [100, 3, 1];

/** Listens to a window's keyboard and pointer, and hands over what happened as quantised events. */
export class Devices {
  /** The game's size, to which pointer positions are scaled. */
  screen: Size = { width: 1, height: 1 };
  /** The controls that the game uses. Any other key keeps its meaning to the browser. */
  claimed: ReadonlySet<string> = new Set();
  #events: InputEvent[] = [];
  readonly #held = new Set<Control>();
  #pointer = { x: NaN, y: NaN };
  #wheel = 0;

  constructor(
    window: Window,
    private readonly canvas: HTMLElement,
  ) {
    window.addEventListener('keydown', (event) => this.#key(event, true));
    window.addEventListener('keyup', (event) => this.#key(event, false));
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
      window.addEventListener(type, (event) => this.#point(event));
    }
    // Passive, so the wheel always scrolls the page too.
    window.addEventListener('wheel', (event) => this.#turn(event), { passive: true });
    window.addEventListener('blur', () => this.#releaseAll());
    window.addEventListener('contextmenu', (event) => {
      if (this.claimed.has('mouse:2')) event.preventDefault();
    });
  }

  /** Whether the game is played by pointer, and so needs the swipes that would scroll the page. */
  get usesPointer(): boolean {
    return [...this.claimed].some((control) => !control.startsWith('key:'));
  }

  /** The events since the last call. */
  take(): InputEvent[] {
    const events = this.#events;
    this.#events = [];
    return events;
  }

  /** Drops what was done while the game was stopped, but for releases and where the pointer is. */
  resume(): void {
    this.#events = this.#events.filter((event) => event.type === 'up');
    if (!Number.isNaN(this.#pointer.x)) this.#events.push({ type: 'move', ...this.#pointer });
  }

  #key(event: KeyboardEvent, down: boolean): void {
    // macOS sends no keyup for a key let go while Command is held.
    if (event.key === 'Meta') this.#releaseAll();
    const control = keyControls.get(event.code);
    if (!control || control === 'key:escape' || (down && event.metaKey)) return;
    if (this.claimed.has(control) && !event.ctrlKey && !event.altKey) event.preventDefault();
    if (!event.repeat) this.#set(control, down);
  }

  #point(event: PointerEvent): void {
    if (!event.isPrimary) return;
    if (event.type !== 'pointercancel') this.#move(event);
    // Capture reports a drag that ends outside. A second button arrives as a move, hence the bits.
    if (event.type === 'pointerdown') this.canvas.setPointerCapture(event.pointerId);
    const pressing = event.type === 'pointerdown' || mouseControls.some((c) => this.#held.has(c));
    if (!pressing) return;
    mouseControls.forEach((control, bit) => this.#set(control, (event.buttons & (1 << bit)) !== 0));
  }

  #move({ clientX, clientY }: PointerEvent): void {
    const box = this.canvas.getBoundingClientRect();
    const x = Math.floor(((clientX - box.left) / box.width) * this.screen.width);
    const y = Math.floor(((clientY - box.top) / box.height) * this.screen.height);
    if (!Number.isFinite(x + y) || (x === this.#pointer.x && y === this.#pointer.y)) return;
    this.#pointer = { x, y };
    if (this.#events.at(-1)?.type === 'move') this.#events.pop();
    this.#events.push({ type: 'move', x, y });
  }

  #turn(event: WheelEvent): void {
    if (!this.canvas.ownerDocument.hasFocus()) return;
    this.#wheel += event.deltaY / NOTCH[event.deltaMode];
    const steps = Math.trunc(this.#wheel);
    this.#wheel -= steps;
    if (steps !== 0) this.#events.push({ type: 'wheel', steps });
  }

  #set(control: Control, down: boolean): void {
    if (this.#held.has(control) === down) return;
    if (down) this.#held.add(control);
    else this.#held.delete(control);
    this.#events.push({ type: down ? 'down' : 'up', control });
  }

  #releaseAll(): void {
    for (const control of this.#held) this.#set(control, false);
  }
}
