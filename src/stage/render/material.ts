import { Material, type MaterialOptions } from '../gpu/material.ts';
import common from './shaders/common.glsl?raw';

/** Joins shader files into one material, with each of `flags` defined. */
export const createMaterial = (sources: string[], flags: string[], options: MaterialOptions): Material =>
  new Material([...flags.map((flag) => `#define ${flag}`), common, ...sources].join('\n'), options);
