import { ink, panel } from '../kit';
import { Timeline } from './timeline';
import { Track } from './track';

const game = an.layer('game');
const [TOP, ROW] = [10, 26];

/** How many foes are about, in each half second of a round. */
const FOES = [0, 0, 1, 2, 2, 1, 0, 0, 0, 3, 1, 0];

export const timeline = new Timeline(120, 324, 6);

export const world = {
  get foes(): number {
    return FOES[Math.floor(timeline.time * 2)] ?? 0;
  },
};

/** One kind of timer: its name, its track, and a sprite that jumps when the track is written on. */
class Lane extends GameObject<{
  title: string;
  icon: EmojiName;
  shade: Color;
  /** What the timer is looking at, from 0 to 1, to be drawn behind its marks. */
  input?: () => number;
}> {
  readonly track = new Track(timeline);
  readonly #behind = new Track(timeline);
  readonly #jump = this.add(new Spring(1));
  readonly #sprite = emoji(this.props.icon, 20);
  #wasBlank = true;

  update(): void {
    const { title, shade, input } = this.props;
    const blank = this.track.level === 0;
    if (this.#wasBlank && !blank) this.#jump.x = 1.5;
    this.#wasBlank = blank;
    this.#behind.level = input?.() ?? 0;

    game.text(title, 107, this.y - 9, shade, { align: 'right', scale: 2 });
    game.rectangle(timeline.left, this.y + 10, timeline.width, 1, ink.line);
    this.#behind.draw(game, this.y + 10, 20, ink.line);
    this.track.draw(game, this.y + 10, 20, shade, 1);
    game.image(this.#sprite, 466, this.y, { scale: this.#jump.x });
  }
}

const board = an.add(new GameObject());
board.action(() => {
  panel(game, timeline.left - 8, TOP - 6, timeline.width + 17, 9 * ROW + 28);
  timeline.drawRuler(game, TOP, TOP + 9 * ROW);
});
board.lateAction(() => timeline.drawPlayhead(game, TOP, TOP + 9 * ROW));

function lane(title: string, icon: EmojiName, shade: Color, input?: () => number): Track {
  const y = TOP + 15 + board.children.length * ROW;
  return board.add(new Lane({ y, title, icon, shade, input })).track;
}

const anyFoes = (): number => Math.min(world.foes, 1);

export const tracks = {
  after: lane('after', 'explosion', colors.yellow),
  every: lane('every', 'coin', colors.yellow),
  during: lane('during', 'fire', colors.orange),
  tween: lane('tween', 'basketball', colors.orange),
  watch: lane('watch', 'alien', colors.blue, () => world.foes / 3),
  when: lane('when', 'surprised', colors.blue, anyFoes),
  cooldown: lane('cooldown', 'bow', colors.blue, anyFoes),
  everyStep: lane('everyStep', 'heart', colors.purple),
  duringStep: lane('duringStep', 'ghost', colors.purple),
};
