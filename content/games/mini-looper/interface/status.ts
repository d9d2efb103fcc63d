import { Actor } from '../actor';
import type { Arena } from '../arena';
import { CORE_HEALTH } from '../core';
import { Queen } from '../enemies/queen';
import { schedule } from '../enemies/schedule';
import { hud } from '../layers';
import { write } from './text';

const BAR = new Rect(180, 5, 120, 8);

/** The core's health and the wave, across the top. The right corner is left to the page. */
export class Status extends Actor<{ arena: Arena }> {
  /** Lags behind the core's health, to show what a hit has cost. */
  private trail = 1;

  update(dt: number): void {
    this.trail = lerpDt(0.9, 0.9, dt, this.trail, this.props.arena.core.health / CORE_HEALTH);
  }

  draw(): void {
    const { arena } = this.props;
    const { core, waves } = arena;
    drawBar(BAR, core.health / CORE_HEALTH, this.trail, core.color);
    write('CORE', BAR.x - 6, 0, colors.fg, { scale: 2, align: 'right' });
    write(core.health, BAR.right + 7, 0, core.color, { scale: 2 });

    const queen = arena.child(Queen);
    if (queen) {
      drawBar(new Rect(BAR.x, 19, BAR.width, 4), queen.health / queen.maxHealth, 0, colors.red);
      write('QUEEN', BAR.x - 7, 16, colors.red, { align: 'right' });
    }

    write(`WAVE ${waves.number}`, 6, 0, colors.fg, { scale: 2 });
    schedule.forEach((_, index) => {
      const fill = index < waves.number ? colors.yellow : darken(colors.grey, 0.6);
      hud.rectangle(6 + 6 * index, 18, 4, 3, fill);
    });
  }
}

function drawBar({ x, y, width, height }: Rect, share: number, trail: number, fill: Color): void {
  hud.roundedRectangle(x - 2, y - 2, width + 4, height + 4, 3, colors.bg);
  hud.rectangle(x, y, width * trail, height, colors.fg);
  hud.rectangle(x, y, width * share, height, fill);
}
