import { mouseControls } from '../input/controls';
import type { Vec2 } from '../math/vector';
import type { EventQueue } from './event-queue';
import type { Size } from './fit';

/** Turns the mouse, pens and fingers into events in whole game pixels. A pen counts as the mouse. */
export class Pointers {
  screen: Size = { width: 1, height: 1 };
  #mouse: Vec2 | undefined;
  #mouseLeft = false;
  /** By `pointerId`. */
  readonly #touches = new Map<number, Vec2 & { finger: number }>();

  constructor(
    private readonly canvas: HTMLElement,
    private readonly queue: EventQueue,
  ) {}

  get touching(): boolean {
    return this.#touches.size > 0;
  }

  handle(event: PointerEvent): void {
    if (event.pointerType === 'touch') this.#handleTouch(event);
    else if (event.isPrimary) this.#handleMouse(event);
  }

  leave(event: PointerEvent): void {
    if (event.pointerType === 'touch' || !this.#mouse || this.#mouseLeft) return;
    this.#mouseLeft = true;
    this.queue.push({ type: 'leave' });
  }

  cancelTouches(): void {
    for (const { finger } of this.#touches.values()) this.queue.push({ type: 'cancel', finger });
    this.#touches.clear();
  }

  /** Tells a run that has been stopped, or is new, where the mouse is. */
  restate(): void {
    if (!this.#mouse) return;
    this.queue.push({ type: 'move', ...this.#mouse });
    if (this.#mouseLeft) this.queue.push({ type: 'leave' });
  }

  #handleMouse(event: PointerEvent): void {
    const { queue } = this;
    const at = event.type === 'pointercancel' ? undefined : this.#place(event);
    if (at && (this.#mouseLeft || at.x !== this.#mouse?.x || at.y !== this.#mouse.y)) {
      this.#mouse = at;
      this.#mouseLeft = false;
      queue.push({ type: 'move', ...at });
    }
    // Capture reports a drag that ends outside. A second button arrives as a move, hence the bits.
    if (event.type === 'pointerdown') this.canvas.setPointerCapture(event.pointerId);
    if (event.type !== 'pointerdown' && !mouseControls.some((c) => queue.isHeld(c))) return;
    mouseControls.forEach((control, bit) => queue.set(control, (event.buttons & (1 << bit)) !== 0));
  }

  #handleTouch(event: PointerEvent): void {
    const { type, pointerId } = event;
    const at = type === 'pointercancel' ? undefined : this.#place(event);
    const touch = this.#touches.get(pointerId);
    if (!touch) {
      if (type === 'pointerdown' && at) this.#beginTouch(pointerId, at);
      return;
    }
    if (at && (at.x !== touch.x || at.y !== touch.y)) {
      this.queue.push({ type: 'drag', ...Object.assign(touch, at) });
    }
    if (type !== 'pointerup' && type !== 'pointercancel') return;
    this.#touches.delete(pointerId);
    this.queue.push({ type: type === 'pointerup' ? 'lift' : 'cancel', finger: touch.finger });
  }

  #beginTouch(pointerId: number, at: Vec2): void {
    const taken = [...this.#touches.values()].map((touch) => touch.finger);
    let finger = 0;
    while (taken.includes(finger)) finger++;
    this.#touches.set(pointerId, { finger, ...at });
    // The finger takes the run's pointer away, so the mouse must say again where it is.
    this.#mouse = undefined;
    this.queue.push({ type: 'touch', finger, ...at });
  }

  /** A canvas that is not laid out has no places. */
  #place({ clientX, clientY }: PointerEvent): Vec2 | undefined {
    const box = this.canvas.getBoundingClientRect();
    // A canvas between device pixels is painted at the nearest, so the middle of the pointer's pixel counts.
    // It is just short of the middle, as a canvas exactly halfway is painted at the later pixel.
    const half = 0.49 / devicePixelRatio;
    const x = Math.floor(((clientX + half - box.left) / box.width) * this.screen.width);
    const y = Math.floor(((clientY + half - box.top) / box.height) * this.screen.height);
    return Number.isFinite(x + y) ? { x, y } : undefined;
  }
}
