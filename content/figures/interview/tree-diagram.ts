import { heading, ink, panel } from '../kit';
import type { Branch } from './branch';

const game = an.layer('game');
const AREA = new Rect(8, 8, 304, 210);
const NODE_RADIUS = 15;
/** The engine destroys a whole branch in one tick. The diagram tells it this slowly, in seconds each. */
const TELLING = 0.22;

/** Draws a tree, tells in what order its objects were destroyed, and grows them back. */
export class TreeDiagram extends GameObject<{ root: Branch }> {
  private readonly branches = this.props.root.all();
  private readonly places = layOut(this.props.root);
  /** The last branch to die, in the order that the engine destroyed it. */
  destroyed: Branch[] = [];
  private destroyedAt = 0;

  constructor(root: Branch) {
    super({ root });
    for (const branch of this.branches) this.grow(branch);
    this.add(new Timer()).every(0.15, () => this.growBack());
  }

  /** The living branch under the mouse or finger. */
  get pointedAt(): Branch | undefined {
    const { pointer, hasPointer, pointerPress } = an.input;
    if (!hasPointer && !pointerPress) return undefined;
    return this.branches.find((branch) => {
      const { x, y } = this.placeOf(branch);
      return branch.alive && distance(x, y + 6, pointer.x, pointer.y) < 25;
    });
  }

  update(): void {
    const doomed = this.pointedAt?.all().filter((branch) => branch.alive) ?? [];
    an.input.cursor = doomed.length > 0 ? 'pointer' : 'default';
    panel(game, AREA.x, AREA.y, AREA.width, AREA.height);
    heading(game, 'pick a victim', AREA.x + 56, AREA.y + 13, ink.faint);
    // Dead twigs first, since a living one may share part of their way.
    for (const branch of this.branches) if (!branch.alive) this.drawTwig(branch, ink.line);
    for (const branch of this.branches) if (branch.alive) this.drawTwig(branch, ink.faint);
    for (const branch of this.branches) this.drawNode(branch, doomed.includes(branch));
    this.drawOrder();

    readout('alive', this.branches.filter((branch) => branch.alive).length);
    readout('dead', this.branches.filter((branch) => !branch.alive).length);
  }

  private grow(branch: Branch): void {
    branch.grow(() => {
      if (this.destroyedAt !== an.time) this.destroyed = [];
      this.destroyedAt = an.time;
      this.destroyed.push(branch);
    });
  }

  private growBack(): void {
    if (an.time < this.destroyedAt + this.destroyed.length * TELLING + 1.6) return;
    const next = this.branches.find((branch) => !branch.alive);
    if (next) this.grow(next);
  }

  /** As much of the order of destruction as has been told so far. */
  private get told(): Branch[] {
    return this.destroyed.slice(0, Math.floor((an.time - this.destroyedAt) / TELLING));
  }

  private placeOf(branch: Branch): Vec2 {
    return this.places.get(branch) ?? AREA;
  }

  private drawTwig(branch: Branch, shade: Color): void {
    if (!branch.parent) return;
    const from = this.placeOf(branch.parent);
    const to = this.placeOf(branch);
    const fork = to.y - NODE_RADIUS - 5;
    game.polyline([from.x, from.y + 30, from.x, fork, to.x, fork, to.x, to.y], 2, shade);
  }

  private drawNode(branch: Branch, doomed: boolean): void {
    const { x, y } = this.placeOf(branch);
    const turn = branch.alive ? 0 : this.told.indexOf(branch) + 1;
    const mark = doomed ? ink.accent : branch.alive ? undefined : ink.broken;
    const size = branch.alive ? ease.backOut((an.time - branch.born) / 0.3) : 1;
    game.push(x, y, 0, size, size);
    game.circle(0, 0, NODE_RADIUS, branch.alive ? ink.line : darken(ink.broken, 0.25));
    if (turn > 0) heading(game, `${turn}`, 0, 0);
    else branch.icon(game);
    if (mark) game.circleLine(0, 0, NODE_RADIUS, mark, { lineWidth: 2 });
    game.pop();
    heading(game, branch.name, x, y + 22, mark ?? ink.text);
  }

  private drawOrder(): void {
    panel(game, 8, 226, 464, 36);
    heading(game, 'destroy()', 58, 244, ink.text);

    const spacing = Math.min(33, 363 / this.branches.length);
    this.told.forEach((branch, turn) => {
      game.push(Math.round(126 + turn * spacing), 244);
      if (turn > 0) game.triangle(-18, -3, -15, 0, -18, 3, ink.faint);
      branch.icon(game);
      game.pop();
    });
  }
}

/** Gives each leaf a column, and stands each parent over the middle of its children. */
function layOut(root: Branch): Map<Branch, Vec2> {
  const depthOf = (branch: Branch): number => (branch.parent ? depthOf(branch.parent) + 1 : 0);
  const leavesOf = (branch: Branch): Branch[] =>
    branch.all().filter(({ children }) => children.length === 0);
  const leaves = leavesOf(root);
  const rowHeight = (AREA.height - 49) / Math.max(1, ...leaves.map(depthOf));
  const columnWidth = (AREA.width - 12) / leaves.length;
  return new Map(
    root.all().map((branch) => {
      const own = leavesOf(branch);
      const x = AREA.x + 4 + (leaves.indexOf(own[0]) + own.length / 2) * columnWidth;
      const y = AREA.y + 18 + depthOf(branch) * rowHeight;
      return [branch, { x: Math.round(x), y: Math.round(y) }];
    }),
  );
}
