import { checkPositive, checkWhole } from '../../core/check';
import { an } from '../../core/current';
import { internal } from '../../core/internal';
import { colors, type Color } from '../../graphics/color';
import { emoji, type EmojiName } from '../../graphics/emoji/emoji';
import { Image } from '../../graphics/image';
import { Layer } from '../../graphics/layer';
import type { Picture } from '../../graphics/picture';
import { resourceBytes, type Filter } from '../../graphics/resources';
import { brightenLast, type SpriteOptions } from '../../graphics/sprite-commands';
import { Spritesheet } from '../../graphics/spritesheet';
import { Type } from '../vm/c-api';
import type { Disk } from '../vm/disk';
import type { Lua, Native } from '../vm/lua';
import type { Value } from '../vm/stack';
import { colorAt } from './color';
import { layerAt } from './layers';

/** An image that is drawn at another size than its own. */
class Fitted {
  constructor(
    readonly image: Image,
    readonly scale: number,
  ) {}
}

export function pictureAt(lua: Lua, at: number): Picture {
  const found = lua.handles.find(at);
  if (found instanceof Fitted) return found.image;
  return found instanceof Image || found instanceof Layer ? found : lua.reject(at, 'image');
}

export function bindImages(lua: Lua, disk: Disk): void {
  const load = (at: number, filter?: string): Image =>
    an.image(disk.nameOf(lua.string(at)), { filter: filter as Filter | undefined });
  const scaleAt = (at: number): number => {
    const found = lua.handles.find(at);
    return found instanceof Fitted ? found.scale : 1;
  };
  const described = (image: Image, scale = 1): Value => ({
    handle: lua.handles.of(scale === 1 ? image : new Fitted(image, scale)),
    width: BigInt(Math.round(image.width * scale)),
    height: BigInt(Math.round(image.height * scale)),
  });
  /** The layer is the first argument, and the tint and the flash come at `at`. */
  function draw(at: number, queue: (layer: Layer, look: SpriteOptions) => void): void {
    const [layer, flash] = [layerAt(lua, 1), colorAt(lua, at + 1, 0 as Color)];
    queue(layer, { tint: colorAt(lua, at, colors.white), flash: flash !== 0 });
    if (flash !== 0) brightenLast(layer[internal], flash);
  }

  const drawImage: Native = () =>
    draw(5, (layer, { tint, flash }) =>
      layer.image(pictureAt(lua, 2), lua.number(3), lua.number(4), {
        tint,
        flash,
        scale: scaleAt(2),
      }),
    );

  function drawFrame(sheet: Spritesheet, frame: number, at: number): void {
    checkWhole('layer', 'frame', frame, 1, sheet.frames);
    draw(at + 2, (layer, look) =>
      layer.spritesheet(sheet, frame - 1, lua.number(at), lua.number(at + 1), look),
    );
  }

  lua.define(
    {
      image_load: () => described(load(2, lua.optionalString(3))),
      image_load_fit() {
        const [image, width, height] = [load(2, 'smooth'), lua.number(3), lua.number(4)];
        checkPositive('fit', 'the size', Math.min(width, height));
        return described(image, Math.min(width / image.width, height / image.height));
      },
      spritesheet_register() {
        const sheet = an.spritesheet(load(2), lua.integer(3), lua.integer(4));
        return {
          handle: lua.handles.of(sheet),
          frame_width: BigInt(sheet.frameWidth),
          frame_height: BigInt(sheet.frameHeight),
          frames: BigInt(sheet.frames),
        };
      },
    },
    'native',
  );
  lua.define({
    emoji: () => described(emoji(lua.string(1) as EmojiName, lua.integer(2, 32))),
    texture_load: () => lua.handles.of(load(1)),
    texture_create() {
      const image = an.imageFromPixels(lua.integer(1), lua.integer(2), lua.bytes(3), {
        filter: 'smooth',
      });
      return lua.handles.of(image, resourceBytes(image[internal].resource));
    },
    // The collector frees it, and the renderer lets go of what is no longer drawn.
    texture_unload() {},
    texture_get_width: () => BigInt(Math.round(pictureAt(lua, 1).width * scaleAt(1))),
    texture_get_height: () => BigInt(Math.round(pictureAt(lua, 1).height * scaleAt(1))),
    layer_image: drawImage,
    layer_texture: drawImage,
    layer_draw_layer() {
      const source = layerAt(lua, 2);
      const [x, y] = [lua.number(3, 0) + source.width / 2, lua.number(4, 0) + source.height / 2];
      draw(5, (layer, look) => layer.image(source, x, y, look));
    },
    layer_spritesheet: () =>
      drawFrame(lua.handles.get(2, Spritesheet, 'spritesheet'), Math.floor(lua.number(3)), 4),
    layer_animation() {
      lua.expect(2, Type.Table);
      const sheet = lua.withField(2, 'spritesheet', (at) => lua.handles.find(at));
      if (!(sheet instanceof Spritesheet)) return lua.reject(2, 'animation');
      drawFrame(sheet, lua.numberField(2, 'frame'), 3);
    },
  });
}
