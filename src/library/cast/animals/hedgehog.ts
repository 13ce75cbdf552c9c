import { ball, cone, group, repeat, tube } from '../../modelling/index.ts';
import { curling } from '../../plans/curling.ts';
import { roundEars } from '../../plans/ears.ts';
import { eyes } from '../../plans/face.ts';
import { on, SKULL, solid, type Form } from '../../plans/form.ts';
import { INK, PINK } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';

const SPINES = '#75503a';
const body: Form = { at: [0, 0.52, -0.05], radii: [0.5, 0.42, 0.58] };

const curled: Form = { at: [0, 0.58, -0.05], radii: [0.42, 0.42, 0.42] };

const hedgehog = quadruped({
  metres: 0.25,
  pattern: ['spikes', '#6b4a35'],
  habitat: 'woods',
  bestYaw: 52,
  fur: '#f5d9ae',
  coat: [SPINES],
  body,
  hide: [
    solid(SPINES, body),
    [
      [9, 4],
      [9, 30],
      [6, 56],
      [2, 80],
    ].map(([count, up]) =>
      repeat(count!, (index) =>
        on(
          body,
          [(up! < 20 ? 60 : 30) + (index * (up! < 20 ? 240 : 300)) / (count! - 1), up!],
          cone([SPINES, '#d9b083'], [0, 0, -0.08], 0.15, 0.42, { turn: [78, 0, 0], name: 'spine' }),
        ),
      ),
    ),
  ],
  head: {
    at: [0, 0.52, 0.46],
    size: 0.34,
    parts: [
      solid('#f5d9ae', SKULL),
      tube('#f5d9ae', [
        [0, -0.25, 0.5, 0.52],
        [0, -0.14, 1.3, 0.15],
      ]),
      ball(INK, [0, -0.1, 1.45], 0.17, { gloss: 0.9, name: 'nose' }),
      eyes({ where: [32, 14] }),
      roundEars('#f5d9ae', PINK, 0.26, 52),
    ],
  },
  legs: { radius: 0.07 },
  extras: group(
    { bone: 'ball', name: 'spine' },
    solid(SPINES, curled),
    repeat(28, (index) =>
      on(
        curled,
        [index * 137.5, Math.asin((index + 0.5) / 14 - 1) * 57],
        cone([SPINES, '#d9b083'], [0, 0, -0.06], 0.15, 0.27, { turn: [90, 0, 0], sides: 6 }),
      ),
    ),
  ),
});

export default curling(hedgehog, curled.at);
