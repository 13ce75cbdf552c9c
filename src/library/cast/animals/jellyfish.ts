import type { TubePoint } from '../../model.ts';
import { around, ball, group, repeat, tube } from '../../modelling/index.ts';
import { eyes } from '../../plans/face.ts';
import { swimmer } from '../../plans/fish.ts';
import { dome } from '../../plans/hats.ts';

const BELL = '#d98cff';

export default swimmer({
  synonyms: ['jelly fish'],
  metres: 0.6,
  natural: 'float',
  bestYaw: 10,
  coat: [BELL, '#ff9fdc'],
  body: { at: [0, 1.4, 0], radii: [0.62, 0.5, 0.62] },
  parts: [
    group(
      { at: [0, 1.25, 0], name: 'bell', glow: 0.5 },
      dome(['#ff9fdc', BELL], 0.64, 0.66, { gloss: 0.9, halo: 0.9 }),
      around(10, () => ball('#ff9fdc', [0, 0, 0.56], [0.19, 0.09, 0.13])),
    ),
    eyes({ form: { at: [0, 1.25, 0], radii: [0.64, 0.66, 0.64] }, where: [22, 24], size: 0.075 }),
    repeat(7, (index) =>
      group(
        {
          turn: [0, index * 51, 0],
          bone: index % 2 ? 'tentacles' : 'otherTentacles',
          name: 'tentacle',
          glow: 0.7,
        },
        tube(
          ['#7de8ff', '#ff9fdc'],
          [0, 1, 2, 3, 4].map((step): TubePoint => [
            step % 2 ? 0.07 : -0.05,
            1.25 - step * (0.24 + (index % 3) * 0.03),
            0.34,
            0.065 - step * 0.01,
          ]),
        ),
      ),
    ),
  ],
});
