import type { Thing } from '../../model.ts';
import { box, group, slab, starOutline } from '../../modelling/index.ts';
import { barHandle } from '../../plans/props/furnishing.ts';
import { GLOSSY, INK, RED, SLATE, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { corners, disc, puck, tile } from '../../plans/props/solids.ts';

const MINT = '#a9e6dc';

export default {
  synonyms: ['fridge', 'icebox'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.8,
  habitat: 'kitchen',
  coat: [MINT],
  parts: group(
    GLOSSY,
    box(MINT, [0, 1.3, -0.08], [1.25, 2.44, 0.95], { round: 0.14 }),
    tile(SLATE, [0, 1.27, 0.38], [1.1, 2.15, 0.1]),
    corners(puck(INK, [0.45, 0.05, 0.3], 0.09, 0.1)),
    box(MINT, [0, 2.13, 0.5], [1.25, 0.76, 0.2], { round: 0.09, name: 'freezer' }),
    box(MINT, [0, 0.92, 0.5], [1.25, 1.58, 0.2], { round: 0.09, name: 'door' }),
    barHandle([-0.44, 1.9, 0.7], [-0.44, 2.26, 0.7]),
    barHandle([-0.44, 0.95, 0.7], [-0.44, 1.55, 0.7]),
    tile(WHITE, [0.2, 1.2, 0.6], [0.34, 0.42, 0.02], { turn: [0, 0, -8], name: 'note' }),
    disc(RED, [0.22, 1.38, 0.62], 0.06, 0.04, { name: 'magnet' }),
    slab(YELLOW, [0.25, 2.15, 0.61], starOutline(5, 0.14, 0.07), 0.04, { name: 'magnet' }),
  ),
  sockets: { top: { at: [0, 2.52, 0], width: 1 } },
} satisfies Thing;
