import type { Thing } from '../../model.ts';
import { around, ball, cylinder, group, lathe, revolve, ring } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { curved } from '../../plans/props/outlines.ts';
import { GLOSSY, PINK, PURPLE, STEEL, YELLOW } from '../../plans/props/palette.ts';
import { alternate, dome } from '../../plans/props/solids.ts';

export default {
  synonyms: ['flying saucer', 'alien spaceship'],
  category: 'vehicle',
  plan: 'prop',
  metres: 10,
  habitat: 'space',
  natural: 'float',
  riderAction: 'sit',
  coat: [STEEL],
  parts: group(
    GLOSSY,
    lathe(
      STEEL,
      [0, 0, 0],
      [...curved([0, -0.32], [0.7, -0.3], [1.4, 0]), ...curved([1.38, 0.05], [0.9, 0.28], [0, 0.34])],
      { name: 'saucer' },
    ),
    ring(PURPLE, [0, 0.02, 0], 1.38, 0.06),
    ring(PURPLE, [0, 0.3, 0], 0.64, 0.06),
    dome(['#39d9c4', '#b8fff4'], [0, 0.3, 0], 0.62, 0.62, { opacity: 0.7, glow: 0.6, name: 'dome' }),
    around(10, (index) =>
      ball(alternate(index, YELLOW, PINK), [0, 0.17, 1.08], 0.09, { glow: 1.8, bone: 'light' }),
    ),
    cylinder('#8dffb0', [0, -0.72, 0], [0.8, 0.34], 0.85, { glow: 1.6, opacity: 0.55, name: 'beam' }),
    ball('#8dffb0', [0, -0.3, 0], [0.36, 0.1, 0.36], { glow: 2, halo: 0.6 }),
  ),
  ...moving([0, 0, 0], 4, revolve('light', 'yaw')),
  sockets: {
    seat: { at: [0, 0.22, 0], width: 0.5 },
    inside: { at: [0, 0.34, 0], width: 0.6 },
    top: { at: [0, 0.92, 0] },
  },
} satisfies Thing;
