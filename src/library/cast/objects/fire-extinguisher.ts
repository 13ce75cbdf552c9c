import type { Thing } from '../../model.ts';
import { ball, cylinder, parts, rod } from '../../modelling/index.ts';
import { GLOSSY, INK, ORANGE, RED, STEEL, WHITE } from '../../plans/props/palette.ts';
import { ACROSS, dome, puck, struts } from '../../plans/props/solids.ts';

export default {
  synonyms: ['extinguisher'],
  category: 'object',
  plan: 'prop',
  metres: 0.55,
  habitat: 'room',
  bestYaw: 5,
  coat: [RED],
  parts: parts(
    puck(RED, [0, 0.75, 0], 0.42, 1.5, GLOSSY),
    dome(RED, [0, 1.4, 0], 0.42, 0.35, GLOSSY),
    cylinder(WHITE, [0, 0.85, 0], 0.43, 0.55, { name: 'label' }),
    ball(ORANGE, [0, 0.85, 0.42], [0.13, 0.2, 0.03]),
    cylinder(STEEL, [0, 1.85, 0], 0.11, 0.3),
    struts(
      INK,
      0.06,
      [
        [-0.55, 2.2, 0],
        [0.05, 2, 0],
        [-0.55, 1.85, 0],
      ],
      { name: 'handle' },
    ),
    rod(INK, [0, 1.88, 0], [0.5, 1.88, 0], 0.07),
    cylinder(INK, [0.72, 1.88, 0], [0.08, 0.22], 0.5, { turn: ACROSS, name: 'nozzle' }),
  ),
  sockets: { grip: { at: [-0.3, 1.6, 0] }, spout: { at: [0.98, 1.88, 0] } },
} satisfies Thing;
