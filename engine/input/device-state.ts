import type { Control } from './controls';
import type { InputEvent } from './events';

/** The keys and pointer as one tick sees them. */
export class DeviceState {
  readonly down = new Set<Control>();
  readonly pressed = new Set<Control>();
  readonly released = new Set<Control>();
  readonly claimed = new Set<Control | 'pointer'>();
  pointer = { x: 0, y: 0 };
  pointerDelta = { x: 0, y: 0 };
  wheel = 0;
  /** True inside the script's `draw()`. */
  drawing = false;
  #pointerSeen = false;
  #waiting: InputEvent[] = [];

  /**
   * A control changes at most once a tick, and what follows a second change waits for the next.
   * So the shortest tap is still down for one tick, and a double tap counts twice.
   */
  beginTick(events: readonly InputEvent[]): void {
    this.pressed.clear();
    this.released.clear();
    this.pointerDelta = { x: 0, y: 0 };
    this.wheel = 0;
    const queue = this.#waiting.concat(events);
    const blocked = queue.findIndex((event) => !this.#apply(event));
    this.#waiting = blocked < 0 ? [] : queue.slice(blocked);
  }

  /** Returns false if the event must wait. */
  #apply(event: InputEvent): boolean {
    if (event.type === 'move') this.#move(event.x, event.y);
    if (event.type === 'wheel') this.wheel += event.steps;
    if (event.type !== 'down' && event.type !== 'up') return true;

    const { control } = event;
    const goesDown = event.type === 'down';
    if (this.down.has(control) === goesDown) return true;
    if (this.pressed.has(control) || this.released.has(control)) return false;
    if (goesDown) this.down.add(control);
    else this.down.delete(control);
    (goesDown ? this.pressed : this.released).add(control);
    return true;
  }

  #move(x: number, y: number): void {
    if (this.#pointerSeen) {
      this.pointerDelta.x += x - this.pointer.x;
      this.pointerDelta.y += y - this.pointer.y;
    }
    this.#pointerSeen = true;
    this.pointer = { x, y };
  }
}
