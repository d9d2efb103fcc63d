import { bake, type ClassifyRegion, type Textures } from './bake';
import { curtainMesh, fillMesh, strokeMesh } from './meshes';
import { SHADES } from './palettes';
import { chooseGrit, chooseStamps, findSites, type Site } from './patterns';
import { stampMesh } from './sheet';
import { shimmer } from './shimmer';
import type { Look } from './style';

/** Pixels to a cell of the distance field, and so to a texel of the gradient. */
export const CELL_SIZE = 4;
const EDGE_WIDTH = 2;
/** How much of the cliff is seen below the edge of rock that faces the viewer. */
const FACE_HEIGHT = 6;
/** Black that is mostly clear leaves a darker shade of whatever is beneath, shimmer and all. */
const INK = withAlpha(colors.black, 72);
const DUST = withAlpha(colors.white, 13);

export interface Ground {
  /** The floor's edge: a simple polygon, inside `bounds`. */
  outline: Vec2[];
  /** All that the camera can see. What is not floor is rock. */
  bounds: Bounds;
  /** Pixels into the rock at which its gradient ends. */
  fade: number;
  classifyRegion?: ClassifyRegion;
}

/** Floor fills the outline, and rock fills whatever else is within the bounds. */
export function cutTriangles(outline: Vec2[], bounds: Bounds): Record<'floor' | 'rock', Vec2[][]> {
  return { floor: geometry.triangulate(outline), rock: geometry.triangulate(bounds, [outline]) };
}

/** The picture of a map, in four parts. What depends only on its shape is worked out once. */
export class Scenery {
  readonly field: DistanceField;
  readonly sites: Site[];
  private readonly seed = an.random.int(0, 1e9);
  private readonly meshes: Record<'floor' | 'face' | 'rock' | 'edge', Mesh>;
  private readonly grit: Mesh | undefined;
  private look: Look;
  private textures: Textures;
  private symbols: Mesh | undefined;

  constructor(
    private readonly ground: Ground,
    look: Look,
  ) {
    const { outline, bounds } = ground;
    this.field = geometry.distanceField(outline, bounds, CELL_SIZE);
    const random = new Random(this.seed);
    this.sites = findSites(this.field, random);
    this.grit = stampMesh(chooseGrit(this.sites, random));
    const { area } = this.field;
    const { floor, rock } = cutTriangles(outline, bounds);
    this.meshes = {
      floor: fillMesh(floor, area),
      face: curtainMesh(outline, FACE_HEIGHT, area),
      rock: fillMesh(rock, area),
      edge: strokeMesh(outline, EDGE_WIDTH, area),
    };
    this.look = { ...look };
    this.textures = this.bakeTextures();
    this.symbols = this.stampSymbols();
  }

  /** Remakes only what a change of look affects, and so is free when there is none. */
  restyle(look: Look): void {
    const { palette, pattern, flow } = this.look;
    this.look = { ...look };
    if (look.palette !== palette) this.textures = this.bakeTextures();
    if (look.pattern !== pattern || look.flow !== flow) this.symbols = this.stampSymbols();
  }

  drawFloor(layer: Layer): void {
    this.drawShade(layer, 'floor');
    if (this.grit) layer.mesh(this.grit, 0, 0, { tint: DUST });
    this.drawShade(layer, 'face');
  }

  drawRock(layer: Layer): void {
    this.meshes.rock.texture = this.textures.rock;
    this.withShimmer(layer, () => layer.mesh(this.meshes.rock));
  }

  drawEdge(layer: Layer): void {
    this.withShimmer(layer, () => this.drawShade(layer, 'edge'));
  }

  drawSymbols(layer: Layer): void {
    if (this.symbols) layer.mesh(this.symbols, 0, 0, { tint: INK });
  }

  private drawShade(layer: Layer, part: 'floor' | 'face' | 'edge'): void {
    this.meshes[part].texture = this.textures.wall;
    layer.mesh(this.meshes[part], 0, 0, { tint: darken(colors.white, SHADES[part]) });
  }

  private withShimmer(layer: Layer, draw: () => void): void {
    const { sheen } = this.textures;
    if (sheen) layer.setShader(shimmer.set({ u_sheen: sheen }));
    draw();
    if (sheen) layer.setShader();
  }

  private bakeTextures(): Textures {
    return bake(this.field, this.ground.fade, this.look.palette, this.ground.classifyRegion);
  }

  private stampSymbols(): Mesh | undefined {
    return stampMesh(chooseStamps(this.sites, this.field, { ...this.look, seed: this.seed }));
  }
}
