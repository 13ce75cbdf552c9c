import type { Hex } from '../../screenplay/screenplay.ts';
import type { Thing } from '../model.ts';
import { tube, type Parts } from '../modelling/index.ts';
import { beak, bird, tailFan } from './bird.ts';
import { eyes } from './face.ts';
import { SKULL, solid } from './form.ts';
import { WHITE } from './palette.ts';
import type { Traits } from './rig.ts';

/** A tall bird of the shallows, with a dagger of a bill. `crest` is modelled round `SKULL`. */
export const wader = (
  plumage: Hex,
  tips: Hex,
  [bill, legs]: [Hex, Hex],
  crest: Parts,
  traits: Traits,
): Thing =>
  bird({
    habitat: 'lake',
    bestYaw: 68,
    plumage,
    body: { at: [0, 1.2, 0], radii: [0.31, 0.32, 0.52] },
    head: {
      at: [0, 2.14, 0.42],
      size: 0.22,
      parts: [solid(WHITE, SKULL), eyes({ where: [48, 14], size: 0.24 }), beak(bill, 2.7, 0.36, 0.1), crest],
    },
    neck: tube(
      [plumage, WHITE],
      [
        [0, 1.25, 0.32, 0.18],
        [0, 1.5, 0.52, 0.11],
        [0, 1.8, 0.34, 0.09],
        [0, 2.1, 0.37, 0.1],
      ],
    ),
    wings: { tips, length: 0.88, sweep: 70 },
    legs: { paint: legs, radius: 0.03 },
    extras: tailFan([tips, tips], [0, 1.2, -0.4], 0.42, -100),
    ...traits,
  });
