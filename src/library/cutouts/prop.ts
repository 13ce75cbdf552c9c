import type { Vec3 } from '../../screenplay/screenplay.ts';
import { boundsOfParts } from '../measure.ts';
import type { Part, Thing } from '../model.ts';
import type { Cutout } from './cutout.ts';

/** In widths of the whole picture. */
export const THICKNESS = 0.11;

/** A flat picture's parts as a thing that can be held, worn and filled. */
export function propOf(parts: Part[], { profile, hollow, ...traits }: Omit<Cutout, 'layers'>): Thing {
  const { min, max } = boundsOfParts(parts);
  const at = (height: number, z = 0): Vec3 => [0, min[1] + (max[1] - min[1]) * height, z];
  const { wornOn } = traits;
  const gripHeight = wornOn === 'head' ? 0.15 : wornOn === 'neck' ? 0.85 : 0.5;
  // A flat shirt or medal hangs in front of its wearer, like a paper doll's. What is held is clear of the fist.
  const gripDepth = wornOn === 'body' ? -0.38 : wornOn === 'neck' ? -0.7 : wornOn ? 0 : -0.2;
  return {
    ...traits,
    parts,
    plan: 'prop',
    // A mask or a shirt must turn with its wearer.
    flat: !wornOn || wornOn === 'head',
    bestYaw: profile ? 72 : 18,
    sockets: {
      grip: { at: at(gripHeight, gripDepth) },
      ...(hollow && { inside: { at: at(0.55, -0.3), width: 0.6 } }),
      ...(profile && { top: { at: at(0.8), width: 0.35 } }),
    },
  };
}
