import type { Thing } from '../../model.ts';
import { box } from '../../modelling/index.ts';
import { buttonRow, garment, lapels, neckband, panel, sewn, sleeves } from '../../plans/props/garments.ts';
import { BLUE, WHITE } from '../../plans/props/palette.ts';

export default {
  ...garment(
    [BLUE],
    sleeves(BLUE),
    neckband(WHITE),
    lapels(WHITE, 0.15),
    panel(BLUE, [0.56, 1.2], 14),
    buttonRow(WHITE, 0.66, 0.82, 0.98),
    sewn([0.2, 0.92], box(BLUE, [0, 0, 0], [0.12, 0.13, 0.03], { name: 'pocket' })),
  ),
  synonyms: ['blouse'],
} satisfies Thing;
