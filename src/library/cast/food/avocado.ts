import type { Thing } from '../../model.ts';
import { ball, group, lathe, slab } from '../../modelling/index.ts';
import { arcOf, symmetric } from '../../plans/props/outlines.ts';
import { BROWN, GLOSSY, LIME } from '../../plans/props/palette.ts';

const SKIN = '#2c6234';
const PROFILE = [...arcOf([0, 0], [0.82, 0.8], -90, 20, 10), ...arcOf([0, 0.86], [0.48, 0.48], 20, 90, 6)];
const CUT = symmetric(PROFILE.slice(1, -1));

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.11,
  habitat: 'kitchen',
  bestYaw: 22,
  coat: [LIME, SKIN],
  // Halved, since the stone is what tells it from a pear.
  parts: group(
    { at: [0, 0.8, 0], turn: [-10, 0, -8] },
    lathe(SKIN, [0, 0, 0], PROFILE, { arc: 180, turn: [0, 180, 0], name: 'skin' }),
    slab(SKIN, [0, 0, 0], CUT, 0.06, { name: 'skin' }),
    slab(LIME, [0, 0.01, 0.02], CUT, 0.06, { scale: [0.92, 0.94, 1], name: 'flesh' }),
    slab('#e6ee9a', [0, 0.02, 0.04], CUT, 0.06, { scale: [0.74, 0.8, 1], name: 'flesh' }),
    ball(BROWN, [0, -0.06, 0.06], [0.38, 0.43, 0.32], { ...GLOSSY, name: 'stone' }),
  ),
  sockets: { grip: { at: [0, 0.4, -0.5] } },
} satisfies Thing;
