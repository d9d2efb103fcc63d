/** The part of gifenc that is used. It comes with no types. */
declare module 'gifenc' {
  export type Palette = number[][];

  export interface FrameOptions {
    palette: Palette;
    /** Bits a pixel. */
    colorDepth: number;
    /** In milliseconds, which it rounds to tens. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8Array, mostColours: number): Palette;
  export function applyPalette(rgba: Uint8Array, palette: Palette): Uint8Array;
}
