import { hud } from './layers';

const { input } = an;
input.bind('left', 'key:a', 'key:left', 'axis:leftx-', 'button:dpleft');
input.bind('right', 'key:d', 'key:right', 'axis:leftx+', 'button:dpright');
input.bind('up', 'key:w', 'key:up', 'axis:lefty-', 'button:dpup');
input.bind('down', 'key:s', 'key:down', 'axis:lefty+', 'button:dpdown');

/** In pixels from the stick's middle: a resting thumb, full speed, and the rim. */
const STICK = { rest: 3, full: 13, rim: 22 };

/** A player who has walked this many pixels knows how to. */
export const LESSON_LENGTH = 40;

const HINTS: Record<DeviceType, string> = {
  keyboard: 'WASD or arrows\nto move',
  mouse: 'WASD, or hold\nthe mouse button',
  touch: 'Drag anywhere\nto move',
  gamepad: 'Left stick\nto move',
};

/** Turns keys, a gamepad, the mouse or a finger into one direction for its walker. */
export class Controls extends GameObject<{ walker: Vec2 }> {
  /** No longer than 1. */
  way: Vec2 = { x: 0, y: 0 };
  private stick?: { finger: TouchPoint; middle: Vec2 };
  private pressedYet = false;

  /** How to walk. `lastDevice` starts as the keyboard even on a phone, so it waits for a key. */
  get hint(): string {
    const unknown = input.lastDevice === 'keyboard' && !this.pressedYet;
    // Dragging works with a mouse too.
    return HINTS[unknown ? 'touch' : input.lastDevice];
  }

  earlyUpdate(): void {
    this.pressedYet ||= input.anyPressed();
    this.way = this.byTouch() ?? this.byMouse() ?? input.vector('left', 'right', 'up', 'down');
  }

  /** A stick appears wherever a finger lands, so the finger can stay away from the action. */
  private byTouch(): Vec2 | undefined {
    if (!this.stick?.finger.down) {
      const finger = input.touches.at(-1);
      this.stick = finger && { finger, middle: { x: finger.startX, y: finger.startY } };
    }
    if (!this.stick) return undefined;

    // A finger past the rim tows the stick along, so turning back is always a short move.
    const { finger, middle } = this.stick;
    const tilt = limit(finger.x - middle.x, finger.y - middle.y, STICK.rim);
    this.stick.middle = { x: finger.x - tilt.x, y: finger.y - tilt.y };
    drawStick(this.stick.middle, finger);

    const share = clamp(remap(length(tilt.x, tilt.y), STICK.rest, STICK.full, 0, 1), 0, 1);
    return rotate(share, 0, angle(tilt.x, tilt.y));
  }

  private byMouse(): Vec2 | undefined {
    if (!input.down('mouse:1')) return undefined;
    const { walker } = this.props;
    const goal = an.camera.pointer;
    hud.circleLine(input.pointer.x, input.pointer.y, 5, withAlpha(colors.fg, 140));
    // It slows over the last few pixels, or it would tremble on the spot.
    return limit((goal.x - walker.x) / 6, (goal.y - walker.y) / 6, 1);
  }
}

/** Wider than a thumb, so that its rim shows round one. */
function drawStick(middle: Vec2, knob: Vec2): void {
  hud.circle(middle.x, middle.y, STICK.rim + 14, withAlpha(colors.fg, 16));
  hud.circleLine(middle.x, middle.y, STICK.rim + 14, withAlpha(colors.fg, 70));
  hud.circle(knob.x, knob.y, 13, withAlpha(colors.fg, 80));
}
