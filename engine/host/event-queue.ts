import type { Control } from '../input/controls';
import type { InputEvent } from '../input/events';

/** The events of one frame. It keeps only changes, and only the end of each unbroken movement. */
export class EventQueue {
  #events: InputEvent[] = [];
  readonly #held = new Set<Control>();

  push(event: InputEvent): void {
    const mover = moverOf(event);
    for (let i = this.#events.length - 1; mover !== undefined && i >= 0; i--) {
      const earlier = moverOf(this.#events[i]);
      if (earlier === mover) this.#events.splice(i, 1);
      if (earlier === mover || earlier === undefined) break;
    }
    this.#events.push(event);
  }

  isHeld(control: Control): boolean {
    return this.#held.has(control);
  }

  set(control: Control, down: boolean): void {
    if (this.#held.has(control) === down) return;
    if (down) this.#held.add(control);
    else this.#held.delete(control);
    this.#events.push({ type: down ? 'down' : 'up', control });
  }

  release(which: (control: Control) => boolean): void {
    for (const control of this.#held) if (which(control)) this.set(control, false);
  }

  take(): InputEvent[] {
    return this.#events.splice(0);
  }

  keepOnlyReleases(): void {
    this.#events = this.#events.filter(isRelease);
  }
}

function moverOf(event: InputEvent): number | 'mouse' | undefined {
  if (event.type === 'drag') return event.finger;
  return event.type === 'move' ? 'mouse' : undefined;
}

function isRelease(event: InputEvent): boolean {
  if (event.type === 'axis') return event.value === 0;
  return ['up', 'blur', 'lift', 'cancel', 'disconnect'].includes(event.type);
}
