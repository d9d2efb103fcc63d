import { Actor } from '../actor';
import type { Arena } from '../arena';
import { burst } from '../effects';
import { schedule } from '../enemies/schedule';
import { hud } from '../layers';
import { midBattle, newGame, type Setup } from '../setups';
import { click, clicked, hovered } from './controls';
import { CARD, SHELF } from './shop';
import { headline, write } from './text';

/** Starts a run, which is the way out of most screens. */
export type Play = (setup: Setup) => void;

const MIDDLE = 240;
const LARGE: TextOptions = { scale: 2, align: 'center' };
const FIRST_BUTTON = new Rect(160, 146, 160, 40);
const SECOND_BUTTON = FIRST_BUTTON.moved(0, 46);
const CONFETTI = [colors.yellow, colors.green, colors.blue, colors.purple];
/** A press may yet turn into a scroll, and these keys are for getting round the page. */
const IGNORED = /^mouse:|^key:(tab|escape|[lr](shift|ctrl|alt))$/;

/** Any click, tap or key starts a new game, except those that join a battle. */
export class TitleScreen extends Actor<{ play: Play }> {
  update(): void {
    const control = an.input.pressedControl();
    if (an.input.pressed('join') || clicked(SECOND_BUTTON)) this.props.play(midBattle);
    else if (click() || (control && !IGNORED.test(control))) this.props.play(newGame);
  }

  draw(): void {
    shade(0.35);
    headline('MINI LOOPER', MIDDLE, 68, colors.fg, 5);
    drawButton(FIRST_BUTTON, 'New game', 'N');
    drawButton(SECOND_BUTTON, `Join wave ${midBattle.wave}`, 'J');
    write('The train fights. You build. Guard the core', MIDDLE, SHELF.y + 7, colors.fgAlt, LARGE);
  }
}

/** The game stands still for as long as this is there. */
export class PauseScreen extends Actor<{ play: Play }> {
  constructor(props: PauseScreen['props']) {
    super(props);
    an.slow(0, 0, { name: 'pause' });
    an.audio.music?.pause();
  }

  update(): void {
    const { input } = an;
    if (input.pressed('restart') || clicked(SECOND_BUTTON)) this.props.play(newGame);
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

/** Victory or defeat. */
export class EndScreen extends Actor<{ arena: Arena; play: Play }> {
  private readonly won = this.props.arena.outcome === 'victory';
  private readonly opened = an.time;

  constructor(props: EndScreen['props']) {
    super(props);
    if (!this.won) return;
    this.add(new Timer()).every(0.15, () => {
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
    if (this.shown === 1 && (again || clicked(FIRST_BUTTON))) this.props.play(newGame);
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
