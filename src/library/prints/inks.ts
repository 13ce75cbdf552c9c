import type { Hex } from '../../screenplay/screenplay.ts';
import { hexOf, type Rgb } from '../rgb.ts';

/** One colour of a picture, and from 0 to 255 how much of each pixel it covers. */
export interface Ink {
  color: Hex;
  cover: Uint8Array;
}

const MAX_INKS = 14;
/** Colours nearer than this are one ink. */
const ALIKE = 48;
/** A colour on fewer pixels is only the blur between two others. */
const FEWEST_PIXELS = 10;
const SOLID = 250;

const distance = (a: Rgb, b: Rgb): number => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
const rgbAt = (pixels: Uint8ClampedArray, at: number): Rgb => [pixels[at]!, pixels[at + 1]!, pixels[at + 2]!];

/** The commonest colours that differ from one another. */
function paletteOf(pixels: Uint8ClampedArray): Rgb[] {
  const bins = new Map<number, { color: Rgb; count: number }>();
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at + 3]! < SOLID) continue;
    const key = ((pixels[at]! >> 4) << 8) | ((pixels[at + 1]! >> 4) << 4) | (pixels[at + 2]! >> 4);
    if (!bins.has(key)) bins.set(key, { color: rgbAt(pixels, at), count: 0 });
    bins.get(key)!.count++;
  }
  const palette: Rgb[] = [];
  for (const { color, count } of [...bins.values()].sort((a, b) => b.count - a.count)) {
    if (count >= FEWEST_PIXELS && palette.every((known) => distance(known, color) > ALIKE))
      palette.push(color);
  }
  return palette.slice(0, MAX_INKS);
}

/**
 * Separates RGBA pixels into flat colours, as for a screen print: one for plain letters, and more for emoji. Each
 * ink runs on under all the later ones, so that no gap shows between them.
 */
export function inksOf(pixels: Uint8ClampedArray): Ink[] {
  const palette = paletteOf(pixels);
  const inks = palette.map((color) => ({ color: hexOf(color), cover: new Uint8Array(pixels.length / 4) }));
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at + 3] === 0) continue;
    const pixel = rgbAt(pixels, at);
    const distances = palette.map((color) => distance(color, pixel));
    const nearest = distances.indexOf(Math.min(...distances));
    for (let index = 0; index <= nearest; index++) inks[index]!.cover[at / 4] = pixels[at + 3]!;
  }
  return inks;
}
