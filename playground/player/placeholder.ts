import type { PanelSize } from '../compiler/panel-size';

/** A player before its script has loaded. It takes the same room as the working one. */
export function playerPlaceholder({ cells, buttons, console }: PanelSize): string {
  return [
    '<anchor-player data-state="idle" data-tick="0">',
    '<div class="player-stage"><p class="player-note player-needs-script">',
    'This game is still because JavaScript is off. Its code can be read all the same.',
    '</p></div><div class="player-bar"></div>',
    '<div class="player-panel">',
    '<div class="player-cell"></div>'.repeat(cells),
    '<div class="player-cell small"></div>'.repeat(buttons),
    '</div>',
    console ? '<div class="player-console shown"></div>' : '',
    '</anchor-player>',
  ].join('');
}
