import { ball, group, lathe, mirrored, repeat, tube } from '../../modelling/index.ts';
import { cheeks, eyes } from '../../plans/face.ts';
import { swimmer } from '../../plans/fish.ts';
import { on, solid, type Form } from '../../plans/form.ts';
import { INK } from '../../plans/palette.ts';

const SHEET = '#f2f4ff';
const hood: Form = { at: [0, 1.25, 0], radii: [0.6, 0.62, 0.6] };

export default swimmer({
  category: 'creature',
  synonyms: ['phantom', 'spook', 'spectre', 'specter'],
  metres: 1.6,
  habitat: 'graveyard',
  natural: 'float',
  bestYaw: 15,
  coat: [SHEET],
  body: { at: [0, 1, 0], radii: [0.6, 0.87, 0.6] },
  parts: [
    group(
      { glow: 0.35 },
      solid(SHEET, hood, { halo: 1.1 }),
      lathe(
        SHEET,
        [0, 0, 0],
        [
          [0, 0.32],
          [0.7, 0.32],
          [0.64, 0.7],
          [0.6, 1.25],
        ],
      ),
      repeat(9, (index) =>
        group(
          { turn: [0, index * 40, 0], bone: index % 2 ? 'tentacles' : 'otherTentacles', name: 'hem' },
          tube(SHEET, [
            [0, 0.7, 0.42, 0.2],
            [0, 0.28, 0.53, 0.195],
          ]),
        ),
      ),
      mirrored(
        tube(
          SHEET,
          [
            [0.5, 0.95, 0.1, 0.18],
            [0.82, 1.05, 0.22, 0.13],
            [0.95, 1.22, 0.28, 0.08],
          ],
          { bone: 'armL' },
        ),
      ),
    ),
    eyes({ form: hood, where: [22, 6], size: 0.125 }),
    cheeks(SHEET, hood, [40, -10]),
    on(hood, [0, -18], ball(INK, [0, 0, 0.02], [0.1, 0.14, 0.05], { bone: 'mouth' })),
  ],
});
