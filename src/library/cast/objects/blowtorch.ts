import type { Thing } from '../../model.ts';
import { parts } from '../../modelling/index.ts';
import { burning, flame } from '../../plans/props/moving.ts';
import { BLUE, GLOSSY, GOLD, RED } from '../../plans/props/palette.ts';
import { disc, FORWARD, puck, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['blow torch', 'welding torch', 'kitchen torch'],
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'building site',
  bestYaw: 75,
  coat: [BLUE],
  parts: parts(
    puck(BLUE, [0, 0.6, 0], 0.36, 1.2, GLOSSY),
    wire(
      GOLD,
      0.09,
      [
        [0, 1.2, 0],
        [0, 1.55, 0.08],
        [0, 1.65, 0.55],
      ],
      { gloss: 1, name: 'nozzle' },
    ),
    disc(RED, [0, 1.35, -0.16], 0.13, 0.14),
    flame([0, 1.65, 0.6], 0.7, FORWARD),
  ),
  ...burning([0, 1.65, 0.6]),
  sockets: { grip: { at: [0, 0.6, -0.3] }, spout: { at: [0, 1.65, 0.9] } },
} satisfies Thing;
