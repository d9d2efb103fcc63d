import { Actor } from '../actor';
import type { Arena } from '../arena';
import { hud } from '../layers';
import { cell } from '../plots';
import { newGame } from '../setups';
import { clicked, hovered } from './controls';
import { Cursor } from './cursor';
import { EndScreen, PauseScreen, type Play } from './screens';
import { CARD, SHELF, Shop } from './shop';
import { Announcement, plate, pressWord, smallPrint } from './text';

const PAUSE_BUTTON = new Rect(446, 220, 34, 50);
/** Under the wave's number. It is drawn smaller than this, which is the size for a thumb. */
const NEW_GAME_BUTTON = new Rect(0, 18, 92, 34);
/** Where a hint keeps off the road: a large one inside the loop, a small one just over the shelf. */
const HINT_TOP = { large: 170, small: SHELF.y - 12 };

/** The interface of a run. It decides which of its parts has the input. */
export class Player extends Actor<{ arena: Arena; play: Play }> {
  private readonly shop = this.add(new Shop({ arena: this.props.arena }));
  private readonly cursor = this.add(
    new Cursor({ ...cell(1, 0), arena: this.props.arena, shop: this.shop }),
  );
  private screen?: GameObject;
  /** Whether the run began part-way through. Its player may have taken it over from a replay. */
  private readonly joined = this.props.arena.props.setup !== newGame;

  update(): void {
    const { arena, play } = this.props;
    if (this.screen && !this.screen.dead) return;
    if (arena.outcome) {
      this.open(new EndScreen({ arena, play }));
    } else if (an.input.pressed('pause') || clicked(PAUSE_BUTTON)) {
      this.open(new PauseScreen({ play }));
    } else if (this.joined && (an.input.pressed('new game') || clicked(NEW_GAME_BUTTON))) {
      play(newGame);
    } else {
      this.shop.takeInput();
      this.cursor.takeInput();
    }
  }

  draw(): void {
    const { x } = PAUSE_BUTTON;
    const back = hovered(PAUSE_BUTTON) ? lighten(CARD, 1.3) : CARD;
    hud.roundedRectangle(x + 1, SHELF.y + 2, 31, 29, 4, back);
    for (const bar of [11, 18]) hud.rectangle(x + bar, SHELF.y + 11, 4, 11, colors.fgAlt);
    if (this.screen && !this.screen.dead) return;
    if (this.joined) drawNewGameButton();
    this.drawHint();
  }

  /** Clears the field of words first, as they would show through. */
  private open(screen: GameObject): void {
    an.kill(Announcement);
    this.cursor.hide();
    this.screen = an.add(screen);
  }

  /** One at a time: how to build until something is built, and then what things do. */
  private drawHint(): void {
    const { advice } = this.cursor;
    if (this.props.arena.buildings.length > 0 || this.shop.browsing) {
      if (advice) this.hint(advice, smallPrint());
    } else if (an.input.lastDevice === 'keyboard') {
      this.hint('Arrows move, Q and E choose, Enter builds', 1);
    } else this.hint(`${pressWord()} inside the loop to build`, 2);
  }

  /** It gives way when the cursor, which has a label of its own, comes down to it. */
  private hint(text: string, scale: number): void {
    const top = scale > 1 ? HINT_TOP.large : HINT_TOP.small;
    if (this.cursor.visible && this.cursor.y + 12 > top) return;
    plate(text, an.width / 2, top, colors.fg, scale);
  }
}

function drawNewGameButton(): void {
  const { x, y, width, height, centerX } = NEW_GAME_BUTTON.inset(5, 8);
  const fill = hovered(NEW_GAME_BUTTON) ? colors.yellow : colors.fgAlt;
  hud.roundedRectangle(x, y, width, height, 4, CARD);
  hud.roundedRectangleLine(x, y, width, height, 4, fill);
  hud.text('New game', centerX, y - 1, fill, { scale: 2, align: 'center' });
}
