import type { Assets } from '../assets/assets';
import { Audio } from '../audio/audio';
import type { Font, FontOptions } from '../graphics/font/font';
import type { Screen } from '../graphics/frame';
import { Graphics } from '../graphics/graphics';
import type { Image, ImageOptions, Pixels } from '../graphics/image';
import type { Layer } from '../graphics/layer';
import type { LayerOptions } from '../graphics/layer-state';
import { Library } from '../graphics/library';
import type { Shader, ShaderOptions } from '../graphics/shader/shader';
import type { Spritesheet, SpritesheetOptions } from '../graphics/spritesheet';
import { Input } from '../input/input';
import { Random } from '../math/random';
import { Camera } from '../motion/camera';
import type { Box2DModule } from '../physics/box2d';
import { Physics } from '../physics/physics';
import { Panel, type TuningValues } from '../ui/panel';
import { Traces } from '../ui/trace';
import { GameObject } from './game-object';
import { TICKS_PER_SECOND } from './time';
import { TimeScale, type HitStopOptions, type SlowOptions } from './time-scale';
import { Timer } from './timer';
import { Tree } from './tree';

/** The type of `an`: the root of the object tree, and the way to everything else in a game. */
export class Engine extends GameObject {
  /** The number of the tick being run, at 120 a second. It is 0 while the script loads. */
  readonly tick: number = 0;
  /** A timer that lasts the whole game. It runs before every object, and is not a child of `an`. */
  readonly timer = new Timer();
  /** The game's random numbers, from the project's seed. `Math.random` draws from it too. */
  readonly random: Random;
  /** The main camera. It runs after every object, and is not a child of `an`. */
  readonly camera = new Camera();
  /** Keys, pointer, touches and gamepads. */
  readonly input = new Input();
  /** Gravity, tags, collision events and queries. */
  readonly physics: Physics;
  /** Sounds and music. */
  readonly audio: Audio;
  /** @internal */
  readonly clock = new TimeScale();
  /** @internal */
  readonly assets: Assets;
  /** @internal */
  readonly tree: Tree = new Tree(this);
  /** @internal */
  readonly graphics = new Graphics();
  /** @internal */
  readonly library: Library;
  /** @internal */
  readonly panel: Panel;
  /** @internal */
  readonly traces = new Traces();

  /** @internal */
  constructor(box2d: Box2DModule, seed: number, tuning: TuningValues, assets: Assets) {
    super('an');
    this.random = new Random(seed);
    this.physics = new Physics(box2d);
    this.assets = assets;
    this.library = new Library(assets, this.graphics);
    this.audio = new Audio(assets);
    this.panel = new Panel(tuning);
  }

  /** Seconds since the start. Slow motion and hit-stop do not hold it back. */
  get time(): number {
    return this.tick / TICKS_PER_SECOND;
  }

  /** Seconds since the start as objects have felt them: it slows in slow motion, and stops in a pause. */
  get scaledTime(): number {
    return this.clock.elapsed;
  }

  /** How fast time passes in this tick: 1 is normal, and 0 is stopped. It scales `dt` and physics. */
  get timeScale(): number {
    return this.clock.current;
  }

  /** The screen's width in game pixels. */
  get width(): number {
    return this.graphics.screen.width;
  }

  /** The screen's height in game pixels. */
  get height(): number {
    return this.graphics.screen.height;
  }

  /** Changes any of the screen's settings. It starts as 480×270, `'rough'`, on `colors.bg`. */
  configure(settings: Partial<Screen>): void {
    this.graphics.configure(settings);
  }

  /**
   * Slows time to `amount` of its speed from the next tick on, and eases it back to 1 over
   * `duration` real seconds. With no duration it stays until {@link cancelSlow}. Above 1 is faster.
   */
  slow(amount: number, duration = 0, options: SlowOptions = {}): void {
    this.clock.slow(amount, duration, options);
  }

  /** Ends the slow motion of this name, if there is one. */
  cancelSlow(name = 'slow'): void {
    this.clock.cancelSlow(name);
  }

  /**
   * Stops time for `duration` real seconds from the next tick on, to give a hit weight: 0.05 to 0.1
   * is usual. Objects still run and draw, with a `dt` of 0. Bodies stand still even if exempt.
   */
  hitStop(duration: number, options: HitStopOptions = {}): void {
    this.clock.hitStop(duration, options);
  }

  /** The layer of this name, made on first use. Layers made later are shown on top. There can be 64. */
  layer(name: string, options?: LayerOptions): Layer {
    return this.graphics.layer(name, options);
  }

  /** A PNG, JPEG, GIF, WebP or BMP file of the project, by its path from the project's folder. */
  image(path: string, options: ImageOptions = {}): Image {
    return this.library.image('image', path, options);
  }

  /** An image made of raw pixels, up to 4096 a side. */
  imageFromPixels(
    width: number,
    height: number,
    pixels: Pixels,
    options: ImageOptions = {},
  ): Image {
    return this.library.imageFromPixels(width, height, pixels, options);
  }

  /** An image, or an image file, cut into frames of this size in pixels. */
  spritesheet(
    image: string | Image,
    frameWidth: number,
    frameHeight: number,
    options: SpritesheetOptions = {},
  ): Spritesheet {
    return this.library.spritesheet(image, frameWidth, frameHeight, options);
  }

  /** A TTF, OTF or WOFF file of the project, at a size in pixels to the em, as in CSS, up to 256. */
  font(path: string, size: number, options: FontOptions = {}): Font {
    return this.library.font(path, size, options);
  }

  /**
   * A GLSL ES 3.00 fragment shader, from a file of the project or from its source. It declares one
   * `out vec4`, and is given `u_texture`, `u_resolution`, `u_time`, `v_uv`, `v_color` and `v_position`.
   */
  shader(pathOrSource: string, options: ShaderOptions = {}): Shader {
    return this.library.shader(pathOrSource, options);
  }

  /** The text of a file of the project, such as a level. Scripts and JSON are imported instead. */
  readText(path: string): string {
    return this.assets.text('readText', path);
  }
}
