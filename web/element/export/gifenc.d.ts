// gifenc ships no types. These cover what is used here.
declare module 'gifenc' {
  type Palette = number[][];
  type Format = 'rgb565' | 'rgb444';
  export function quantize(rgba: Uint8ClampedArray, colors: number, options: { format: Format }): Palette;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Palette, format: Format): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: { palette: Palette; delay: number }): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
