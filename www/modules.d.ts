// What webpack.config.js makes of files that are not TypeScript.

declare module "*?base64" {
  const base64: string;
  export default base64;
}

declare module "*.css" {
  const css: string;
  export default css;
}

declare module "gifenc" {
  export type Palette = number[][];
  export function quantize(rgba: Uint8ClampedArray, colours: number): Palette;
  export function nearestColorIndex(palette: Palette, colour: number[]): number;
  export function GIFEncoder(): {
    writeFrame(
      indexed: Uint8Array,
      width: number,
      height: number,
      options: { palette?: Palette; delay: number; transparent: boolean; transparentIndex: number; dispose: number },
    ): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
}

declare module "*.in" {
  const text: string;
  export default text;
}

declare module "*.answer" {
  const text: string;
  export default text;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "*.md" {
  const text: string;
  export default text;
}

declare module "*?worker" {
  const source: string;
  export default source;
}
