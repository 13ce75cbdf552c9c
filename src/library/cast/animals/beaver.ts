import { ball, box, group, rod } from '../../modelling/index.ts';
import { critter } from '../../plans/critter.ts';
import { roundEars } from '../../plans/ears.ts';
import { INK, WHITE } from '../../plans/palette.ts';
import { rodentFace } from '../../plans/rodent.ts';

const FUR = '#94603a';

export default critter({
  metres: 0.9,
  habitat: 'lake',
  bestYaw: 38,
  fur: FUR,
  belly: '#d1a370',
  paws: '#54382a',
  armLength: 0.42,
  head: [
    rodentFace(FUR, '#d1a370', INK),
    box(WHITE, [0, -0.72, 1.02], [0.34, 0.4, 0.08], { name: 'tooth' }),
    roundEars(FUR, '#54382a', 0.22, 48),
  ],
  extras: group(
    { at: [0, 0.3, -0.3], turn: [-58, 35, 0], bone: 'tail' },
    ball('#54382a', [0, 0, 0], 0.12),
    ball('#54382a', [0, 0.55, 0], [0.32, 0.55, 0.07]),
    [0.35, 0.55, 0.75].map((y) => rod('#7d5740', [-0.22, y, 0.04], [0.22, y, 0.04], 0.025)),
  ),
});
