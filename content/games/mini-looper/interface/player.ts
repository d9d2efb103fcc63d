import { Actor } from '../actor';
import type { Arena } from '../arena';
import { hud } from '../layers';
import { cell } from '../plots';
import { clicked, hovered } from './controls';
import { Cursor } from './cursor';
import { EndScreen, PauseScreen, type Ways } from './screens';
import { CARD, SHELF, Shop } from './shop';
import { plate, pressWord, smallPrint } from './text';

const PAUSE_BUTTON = new Rect(446, 220, 34, 50);

/** The interface of a real run. It decides which of its parts has the input. */
export class Player extends Actor<{ arena: Arena; ways: Ways }> {
  private readonly shop = this.add(new Shop({ arena: this.props.arena }));
  private readonly cursor = this.add(
    new Cursor({ ...cell(1, 0), arena: this.props.arena, shop: this.shop }),
  );
  private screen?: GameObject;

  update(): void {
    const { arena, ways } = this.props;
    if (this.screen && !this.screen.dead) return;
    if (arena.outcome) {
      this.screen = an.add(new EndScreen({ arena, ways }));
    } else if (an.input.pressed('pause') || clicked(PAUSE_BUTTON)) {
      this.screen = an.add(new PauseScreen({ ways }));
    } else {
      this.shop.takeInput();
      this.cursor.takeInput();
    }
  }

  draw(): void {
    const { arena } = this.props;
    const { x } = PAUSE_BUTTON;
    const back = hovered(PAUSE_BUTTON) ? lighten(CARD, 1.3) : CARD;
    hud.roundedRectangle(x + 1, SHELF.y + 2, 31, 29, 4, back);
    for (const bar of [11, 18]) hud.rectangle(x + bar, SHELF.y + 11, 4, 11, colors.fgAlt);

    if (arena.buildings.length > 0 || arena.outcome) return;
    const keys = an.input.lastDevice === 'keyboard';
    const advice = keys
      ? 'Arrows move, Q and E choose, Enter builds'
      : `${pressWord()} inside the loop to build`;
    plate(advice, an.width / 2, 172, colors.fg, keys ? smallPrint() : 2);
  }
}
