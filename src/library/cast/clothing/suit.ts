import type { Thing } from '../../model.ts';
import { box, slab } from '../../modelling/index.ts';
import { buttonRow, garment, lapels, neckband, panel, sewn, sleeves } from '../../plans/props/garments.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { GOLD, INK, RED, SLATE, WHITE } from '../../plans/props/palette.ts';

const TIE = symmetric([
  [0, -0.2],
  [0.05, -0.13],
  [0.02, 0.07],
  [0.035, 0.13],
]);

export default {
  ...garment(
    [INK, SLATE],
    sleeves(INK, WHITE),
    neckband(WHITE),
    panel(WHITE, [0.84, 1.25], 34),
    lapels(SLATE, 0.34),
    sewn([0, 1.04], slab(RED, [0, 0, 0.01], TIE, 0.04, { name: 'tie' })),
    buttonRow(GOLD, 0.65, 0.76),
    sewn([0.25, 0.95], box(WHITE, [0, 0, 0], [0.09, 0.04, 0.02], { name: 'handkerchief' })),
  ),
  synonyms: ['business suit', 'tuxedo', 'blazer'],
} satisfies Thing;
