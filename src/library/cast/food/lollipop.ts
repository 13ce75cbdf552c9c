import type { Hex, Vec3 } from '../../../screenplay/screenplay.ts';
import type { Part, Thing } from '../../model.ts';
import { parts, rod } from '../../modelling/index.ts';
import { PINK, TEAL, WHITE } from '../../plans/props/palette.ts';
import { FORWARD, puck, wire } from '../../plans/props/solids.ts';

const swirl = (paint: Hex, start: number): Part =>
  wire(
    paint,
    0.085,
    Array.from({ length: 22 }, (_, step): Vec3 => [
      Math.cos(start + step * 0.5) * step * 0.033,
      1.75 + Math.sin(start + step * 0.5) * step * 0.033,
      0.05,
    ]),
    { gloss: 0.9, name: 'swirl' },
  );

export default {
  synonyms: ['lolly'],
  category: 'food',
  plan: 'prop',
  metres: 0.2,
  habitat: 'park',
  bestYaw: 8,
  coat: [PINK],
  parts: parts(
    rod(WHITE, [0, 0.05, 0], [0, 1.2, 0], 0.05, { name: 'stick' }),
    puck(WHITE, [0, 1.75, 0], 0.76, 0.18, { turn: FORWARD, gloss: 0.9 }),
    swirl(PINK, 0),
    swirl(TEAL, Math.PI),
  ),
  sockets: { grip: { at: [0, 0.3, 0] } },
} satisfies Thing;
