import type { PanelSize } from '../compiler/panel-size';
import { overdue } from '../undownloaded';

/** A player before its script has loaded. It takes the same room as the working one. */
export function playerPlaceholder({ settings, buttons, readouts, console }: PanelSize): string {
  return [
    '<anchor-player data-state="idle" data-tick="0">',
    '<div class="player-stage"><p class="player-note player-needs-script">',
    'This game is still because JavaScript is off. Its code can be read all the same.',
    `</p><p class="player-note overdue">${overdue('The player')}`,
    '</p></div><div class="timeline"></div><div class="player-bar"></div>',
    '<div class="player-panel">',
    '<div class="player-cell setting"></div>'.repeat(settings),
    '<div class="player-cell push"></div>'.repeat(buttons),
    '<div class="player-cell readout"></div>'.repeat(readouts),
    '</div>',
    console ? '<div class="player-console shown"></div>' : '',
    '</anchor-player>',
  ].join('');
}
