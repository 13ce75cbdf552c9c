import type { Thing } from '../../model.ts';
import { parts, revolve, rod, slab, starOutline } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { GLOSSY, PINK, PURPLE, SKY, YELLOW } from '../../plans/props/palette.ts';
import { alternate, radiating } from '../../plans/props/solids.ts';

export default {
  synonyms: ['wand'],
  category: 'object',
  plan: 'prop',
  metres: 0.4,
  habitat: 'castle',
  bestYaw: 5,
  coat: [PURPLE],
  parts: parts(
    rod(PURPLE, [0, 0.06, 0], [0, 1.6, 0], 0.055, GLOSSY),
    slab(YELLOW, [0, 1.8, 0], starOutline(5, 0.42, 0.2), 0.14, {
      bevel: 0.03,
      glow: 1.2,
      halo: 0.6,
      name: 'star',
    }),
    radiating(5, [0, 1.8, 0], (index) =>
      slab(alternate(index, PINK, SKY), [0, -0.62, 0], starOutline(4, 0.11, 0.035), 0.03, {
        glow: 1.8,
        bone: 'sparkle',
      }),
    ),
  ),
  ...moving([0, 1.8, 0], 4, revolve('sparkle', 'roll')),
  sockets: { spout: { at: [0, 2.2, 0] }, grip: { at: [0, 0.35, 0] } },
} satisfies Thing;
