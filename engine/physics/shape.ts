import { checkNumbers } from '../core/check';
import { an } from '../core/current';
import { internal } from '../core/internal';
import { cos, sin } from '../math/portable';
import { BodyShape, type ShapeOptions } from './body-shape';
import { Figure } from './figure';
import type { Material } from './fixtures';
import type { Part } from './part';
import type { Rig } from './rig';
import { toFigure, toPieces, weightedArea, type ColliderShape, type Piece } from './shapes';

/** One of a collider's shapes, as the engine keeps it. Scripts hold its `handle`. */
export class Shape {
  readonly handle: BodyShape;
  readonly tagIndex: number;
  readonly pieces: Piece[];
  /** In square pixels. */
  readonly area: number;
  /** How far it extends from its owner's position, at any angle. */
  readonly reach: number;
  /** Round its owner's position. */
  readonly local: Figure;
  sensor: boolean;
  removed = false;
  /** These two are set while it is in the world. */
  fixtures: Box2D.b2Fixture[] = [];
  part!: Part;
  #placed: Figure | undefined;
  readonly #pose = { x: NaN, y: NaN, angle: 0, cos: 1, sin: 0 };

  constructor(
    call: string,
    readonly rig: Rig,
    readonly tag: string,
    shape: ColliderShape,
    readonly material: Material,
    { offsetX = 0, offsetY = 0, angle = 0, sensor = false }: ShapeOptions,
  ) {
    if (!Number.isFinite(offsetX + offsetY + angle))
      checkNumbers(call, { offsetX, offsetY, angle });
    this.tagIndex = an.physics[internal].tags.indexOf(call, tag);
    this.sensor = sensor;
    const figure = toFigure(call, shape);
    const place = (source: Figure): Figure =>
      source.place(source, offsetX, offsetY, cos(angle), sin(angle));
    this.pieces = toPieces(
      call,
      figure,
      (points) => place(new Figure('chain', [...points])).points,
    );
    this.local = place(figure);
    this.reach = this.local.reach;
    this.area = this.pieces.reduce((sum, piece) => sum + weightedArea(piece), 0);
    this.handle = new BodyShape(this);
  }

  /** Where it is now. It goes by the owner's position, so a move shows before Box2D hears of it. */
  figure(): Figure {
    const { x, y } = this.rig.collider.parent!;
    const pose = this.#pose;
    const turnsOnTheSpot = this.reach === this.local.radius;
    const angle = turnsOnTheSpot ? 0 : this.rig.angle;
    if (this.#placed && x === pose.x && y === pose.y && angle === pose.angle) return this.#placed;
    if (angle !== pose.angle) {
      pose.angle = angle;
      pose.cos = cos(angle);
      pose.sin = sin(angle);
    }
    pose.x = x;
    pose.y = y;
    return (this.#placed ??= this.local.copy()).place(this.local, x, y, pose.cos, pose.sin);
  }
}
