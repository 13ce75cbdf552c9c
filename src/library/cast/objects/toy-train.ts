import type { Part, Thing } from '../../model.ts';
import { ball, box, cylinder, group, mirrored, rod } from '../../modelling/index.ts';
import { BLUE, CREAM, GLOSSY, GREEN, INK, RED, WOOD, YELLOW } from '../../plans/props/palette.ts';
import { ACROSS, disc, puck, row, tile } from '../../plans/props/solids.ts';

const wheels = (z: number): Part[] =>
  mirrored(
    row(2, 0.6, (along) => [
      puck(YELLOW, [0.42, 0.24, z + along], 0.24, 0.12, { turn: ACROSS, name: 'wheel' }),
      ball(INK, [0.48, 0.24, z + along], 0.06),
    ]),
  );

export default {
  synonyms: ['model train'],
  category: 'object',
  plan: 'prop',
  metres: 0.45,
  habitat: 'bedroom',
  affords: ['rolls'],
  bestYaw: 65,
  coat: [RED],
  parts: group(
    GLOSSY,
    box(WOOD, [0, 0.32, 0.7], [0.72, 0.18, 1.5]),
    disc(RED, [0, 0.72, 0.98], 0.32, 0.9, { name: 'boiler' }),
    box(BLUE, [0, 0.85, 0.28], [0.72, 0.9, 0.6], { name: 'cab' }),
    tile(CREAM, [0, 1, 0.28], [0.74, 0.3, 0.34]),
    box(RED, [0, 1.35, 0.28], [0.88, 0.12, 0.78]),
    cylinder(INK, [0, 1.22, 1.15], [0.1, 0.2], 0.45, { name: 'funnel' }),
    wheels(0.7),
    rod(INK, [0, 0.32, 0], [0, 0.32, -0.4], 0.05),
    box(GREEN, [0, 0.52, -0.85], [0.72, 0.52, 1.1], { name: 'wagon' }),
    wheels(-0.85),
  ),
  sockets: {
    grip: { at: [0, 1, 0.3] },
    top: { at: [0, 0.78, -0.85], width: 0.8 },
    spout: { at: [0, 1.45, 1.15] },
  },
} satisfies Thing;
