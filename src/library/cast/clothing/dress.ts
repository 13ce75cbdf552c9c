import type { Thing } from '../../model.ts';
import { ball, group, mirrored, ring } from '../../modelling/index.ts';
import { bow, skirt } from '../../plans/clothes.ts';
import { garment, neckband, panel, sewn } from '../../plans/props/garments.ts';
import { PINK, WHITE } from '../../plans/props/palette.ts';

export default {
  ...garment(
    [PINK],
    mirrored(ball(PINK, [0.31, 1.1, 0], 0.155, { name: 'sleeve' })),
    neckband(WHITE),
    panel(WHITE, [0.82, 0.9], 360, 2),
    sewn([0, 0.86], bow(WHITE, 0.13)),
    group(
      { scale: [1.18, 1, 1.22], name: 'skirt' },
      { ...skirt(PINK, 0.32, 0.54), bone: 'root' },
      ring(WHITE, [0, 0.32, 0], 0.53, 0.035, { scale: [1, 1, 0.88] }),
    ),
  ),
  metres: 1.1,
  synonyms: ['gown', 'frock'],
} satisfies Thing;
