import { Matrix4, Vector3 } from 'three';
import type { Hex } from '../screenplay/screenplay.ts';

export const TAU = Math.PI * 2;
export const DEGREE = Math.PI / 180;

export const clamp = (value: number, low = 0, high = 1): number => Math.min(high, Math.max(low, value));
export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export function smoothstep(low: number, high: number, value: number): number {
  const share = clamp((value - low) / (high - low));
  return share * share * (3 - 2 * share);
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = 0; index < count; index++) items.push(make(index));
  return items;
}

/** A matrix to write in every frame. V8 can take to boxing each number in a plain array, but never in a typed one. */
export function frameMatrix(): Matrix4 {
  const matrix = new Matrix4();
  return Object.assign(matrix, { elements: Float64Array.from(matrix.elements) });
}

/** A colour as the screen shows it, from 0 to 1. Sky, fog and glows are mixed this way, after tone mapping. */
export function displayColor(hex: Hex): Vector3 {
  const bits = parseInt(hex.length === 4 ? hex.slice(1).replace(/./g, '$&$&') : hex.slice(1), 16);
  return new Vector3(bits >> 16, (bits >> 8) & 255, bits & 255).divideScalar(255);
}

/** Undoes a gamma of 2, which the shaders put back with a square root. */
export const toLinear = (color: Vector3): Vector3 => color.clone().multiply(color);

export const linearColor = (hex: Hex): Vector3 => toLinear(displayColor(hex));

export const lumaOf = ({ x, y, z }: Vector3): number => 0.3 * x + 0.59 * y + 0.11 * z;

function lattice(x: number, y: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return ((bits ^ (bits >>> 13)) & 0xffff) / 0xffff;
}

/** Smooth value noise from 0 to 1, with features about one unit across. */
export function noise(x: number, y: number): number {
  const left = Math.floor(x);
  const bottom = Math.floor(y);
  const across = smoothstep(0, 1, x - left);
  return mix(
    mix(lattice(left, bottom), lattice(left + 1, bottom), across),
    mix(lattice(left, bottom + 1), lattice(left + 1, bottom + 1), across),
    smoothstep(0, 1, y - bottom),
  );
}

const OCTAVES = [
  { weight: 0.55, scale: 1, shiftX: 0, shiftY: 0 },
  { weight: 0.3, scale: 2.1, shiftX: 7, shiftY: 0 },
  { weight: 0.15, scale: 4.7, shiftX: 0, shiftY: 3 },
];

/** Noise with finer noise on it, like a cloud. */
export function billows(x: number, y: number): number {
  let total = 0;
  for (let index = 0; index < OCTAVES.length; index++) {
    const { weight, scale, shiftX, shiftY } = OCTAVES[index]!;
    total += weight * noise(x * scale + shiftX, y * scale + shiftY);
  }
  return total;
}
