import { Actor } from '../actor';
import type { Arena } from '../arena';
import { burst } from '../effects';
import { schedule } from '../enemies/schedule';
import { hud } from '../layers';
import { click, clicked, hovered } from './controls';
import { CARD } from './shop';
import { headline, write } from './text';

/** The ways out of a screen. */
export interface Ways {
  play: () => void;
  watch: () => void;
}

const MIDDLE = 240;
const LARGE: TextOptions = { scale: 2, align: 'center' };
const FIRST_BUTTON = new Rect(160, 146, 160, 40);
const SECOND_BUTTON = FIRST_BUTTON.moved(0, 46);
const CONFETTI = [colors.yellow, colors.green, colors.blue, colors.purple];
/** A press may yet turn into a scroll, and these keys are for getting round the page. */
const IGNORED = /^mouse:|^key:(tab|escape|[lr](shift|ctrl|alt))$/;

/** Shown over the demo, until any click, tap or key. */
export class TitleScreen extends Actor<{ ways: Ways }> {
  update(): void {
    const control = an.input.pressedControl();
    if (click() || (control && !IGNORED.test(control))) this.props.ways.play();
  }

  draw(): void {
    headline('MINI LOOPER', 158, 239, colors.fg, 3);
    const glow = mix(colors.yellow, colors.white, 0.3 + 0.3 * Math.sin(an.time * 5));
    write('Demo: press to start', 470, 245, glow, { scale: 2, align: 'right' });
  }
}

/** The game stands still for as long as this is there. */
export class PauseScreen extends Actor<{ ways: Ways }> {
  constructor(props: PauseScreen['props']) {
    super(props);
    an.slow(0, 0, { name: 'pause' });
    an.audio.music?.pause();
  }

  update(): void {
    const { input } = an;
    if (input.pressed('restart') || clicked(SECOND_BUTTON)) this.props.ways.play();
    else if (input.pressed('pause') || input.pressed('confirm') || click()) this.kill();
  }

  destroy(): void {
    an.cancelSlow('pause');
    an.audio.music?.resume();
  }

  draw(): void {
    shade(1);
    headline('PAUSED', MIDDLE, 76, colors.fg, 5);
    drawButton(FIRST_BUTTON, 'Resume', 'P');
    drawButton(SECOND_BUTTON, 'Restart', 'R');
  }
}

/** Victory or defeat. Left alone, it gives way to the demo. */
export class EndScreen extends Actor<{ arena: Arena; ways: Ways }> {
  private readonly won = this.props.arena.outcome === 'victory';
  private readonly opened = an.time;

  constructor(props: EndScreen['props']) {
    super(props);
    const timer = this.add(new Timer());
    timer.after(30, props.ways.watch);
    if (!this.won) return;
    timer.every(0.15, () => {
      const spot = { x: an.random.float(an.width), y: an.random.float(an.height) };
      burst(spot, CONFETTI[an.random.int(0, CONFETTI.length - 1)], an.random.float(8, 18));
    });
  }

  /** From 0 to 1. The wait shows the last explosion, and keeps a late click from restarting. */
  private get shown(): number {
    return clamp((an.time - this.opened - 0.7) * 2, 0, 1);
  }

  update(): void {
    const again = an.input.pressed('confirm') || an.input.pressed('restart');
    if (this.shown === 1 && (again || clicked(FIRST_BUTTON))) this.props.ways.play();
  }

  draw(): void {
    const { waves, kills, core } = this.props.arena;
    const summary = this.won
      ? `The core stands, with ${core.health} health`
      : `The core fell in wave ${waves.number} of ${schedule.length}`;
    const hasKeys = ['keyboard', 'mouse'].includes(an.input.lastDevice);
    shade(this.shown * (this.won ? 0.3 : 0.8));
    hud.push(0, Math.round(lerp(ease.backOut(this.shown), -220, 0)));
    hud.roundedRectangle(106, 38, 268, hasKeys ? 176 : 156, 8, withAlpha(colors.bg, 235));
    headline(this.won ? 'VICTORY' : 'DEFEAT', MIDDLE, 46, this.won ? colors.yellow : colors.red, 5);
    write(summary, MIDDLE, 98, colors.fg, LARGE);
    write(`${kills} seekers destroyed`, MIDDLE, 116, colors.fgAlt, LARGE);
    drawButton(FIRST_BUTTON, 'Play again', 'R');
    if (hasKeys) write('Keys 1 to 3: late-game builds', MIDDLE, 189, colors.fgAlt, LARGE);
    hud.pop();
  }
}

function shade(amount: number): void {
  hud.rectangle(0, 0, an.width, an.height, withAlpha(colors.bg, 195 * amount));
}

function drawButton(area: Rect, text: string, key: string): void {
  const { x, y, width, height } = area.inset(0, 2);
  const edge = hovered(area) ? colors.yellow : colors.fgAlt;
  hud.roundedRectangle(x, y, width, height, 5, CARD);
  hud.roundedRectangleLine(x, y, width, height, 5, edge);
  write(text, area.centerX, y + 9, hovered(area) ? colors.yellow : colors.fg, LARGE);
  if (an.input.lastDevice !== 'touch') hud.text(key, x + width - 12, y + 14, colors.grey);
}
