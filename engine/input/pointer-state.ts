import type { Vec2 } from '../math/vector';
import { newContact, type Contact } from './touch';

/** The id of the mouse's contact. Touches count from 0. */
const MOUSE = -1;

/** The mouse and the fingers as one tick sees them. */
export class PointerState {
  position: Vec2 = { x: 0, y: 0 };
  delta: Vec2 = { x: 0, y: 0 };
  wheel = 0;
  /** By the number that events give them, in order of landing. */
  readonly fingers = new Map<number, Contact>();
  landed: Contact[] = [];
  lifted: Contact[] = [];
  /** The press of `mouse:1`, by the mouse or by the first finger. It stays for the tick of its end. */
  primary: Contact | undefined;
  #hovering = false;
  #seen = false;
  #touchCount = 0;
  #clicked = false;

  get present(): boolean {
    return this.#hovering || this.primary !== undefined;
  }

  get heldByFinger(): boolean {
    return this.primary !== undefined && this.primary.down && this.primary.id !== MOUSE;
  }

  /** The contacts that began in this tick, the mouse's included. */
  get begun(): readonly Contact[] {
    return this.#clicked ? [this.primary!, ...this.landed] : this.landed;
  }

  beginTick(): void {
    this.delta = { x: 0, y: 0 };
    this.wheel = 0;
    this.landed = [];
    this.lifted = [];
    this.#clicked = false;
    if (!this.primary?.down) this.primary = undefined;
  }

  /** Returns whether the mouse is somewhere new. */
  moveMouse(x: number, y: number): boolean {
    const moved = x !== this.position.x || y !== this.position.y;
    this.#hovering = true;
    this.#move(x, y);
    if (this.primary?.id === MOUSE && this.primary.down) Object.assign(this.primary, { x, y });
    return moved;
  }

  leave(): void {
    this.#hovering = false;
  }

  setMouseButton(down: boolean): void {
    if (down) this.primary = newContact(MOUSE, this.position.x, this.position.y);
    else if (this.primary) this.primary.down = false;
    this.#clicked = down;
  }

  cancelMouse(): void {
    if (this.primary?.id === MOUSE && this.primary.down) this.primary.cancelled = true;
  }

  land(finger: number, x: number, y: number, asPointer: boolean): void {
    const touch = newContact(this.#touchCount++, x, y);
    this.fingers.set(finger, touch);
    this.landed.push(touch);
    if (!asPointer) return;
    this.primary = touch;
    // A finger that lands has not travelled from where the last one lifted.
    this.#hovering = this.#seen = false;
    this.#move(x, y);
  }

  drag(touch: Contact, x: number, y: number): void {
    Object.assign(touch, { x, y });
    if (touch === this.primary) this.#move(x, y);
  }

  lift(finger: number, cancelled: boolean): void {
    this.lifted.push(Object.assign(this.fingers.get(finger)!, { down: false, cancelled }));
    this.fingers.delete(finger);
  }

  #move(x: number, y: number): void {
    if (this.#seen) {
      this.delta.x += x - this.position.x;
      this.delta.y += y - this.position.y;
    }
    this.#seen = true;
    this.position = { x, y };
  }
}
