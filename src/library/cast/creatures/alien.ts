import { ball, group, mirrored, ring, tube } from '../../modelling/index.ts';
import { biped } from '../../plans/biped.ts';
import { smile } from '../../plans/face.ts';
import { on, solid, type Form } from '../../plans/form.ts';
import { STEEL } from '../../plans/palette.ts';

const GREEN = '#86e85c';
const SUIT = '#8f6bff';
const cranium: Form = { at: [0, 0.18, 0], radii: [1.12, 0.98, 0.98] };
const chin: Form = { at: [0, -0.32, 0.14], radii: [0.74, 0.8, 0.74] };

const eye = group(
  { bone: 'eyeL', gloss: 1 },
  ball('#120f26', [0, 0, 0], [0.42, 0.27, 0.15], { turn: [0, 0, 32] }),
  ball('#ffffff', [0.1, 0.14, 0.11], [0.08, 0.07, 0.04], { glow: 1 }),
  ball('#7df3ff', [-0.14, -0.14, 0.11], 0.035, { glow: 1 }),
);

export default biped({
  synonyms: ['martian', 'extraterrestrial'],
  metres: 1.5,
  habitat: 'space',
  natural: 'dance',
  coat: [GREEN],
  head: {
    at: [0, 1.72, 0],
    size: 0.5,
    parts: [
      solid(GREEN, cranium),
      solid(GREEN, chin),
      mirrored(
        on(cranium, [29, -15], eye),
        tube(
          GREEN,
          [
            [0.42, 0.95, 0, 0.07],
            [0.55, 1.35, 0, 0.045],
            [0.8, 1.58, 0.08, 0.04],
          ],
          { bone: 'earL', name: 'antenna' },
        ),
        ball('#ffe95c', [0.84, 1.62, 0.09], 0.15, { bone: 'earL', name: 'antenna', glow: 1.6, halo: 0.2 }),
      ),
      smile(chin, -24, 0.15),
    ],
  },
  shoulder: [0.2, 1.05, 0],
  hip: [0.12, 0.6],
  girth: 0.24,
  arms: { paints: [SUIT, GREEN, GREEN], length: 0.6, radius: 0.062 },
  legs: { paints: [SUIT, SUIT, STEEL], radius: 0.078, foot: 2.1 },
  body: [
    tube(
      SUIT,
      [
        [0, 0.72, 0, 0.23],
        [0, 1.02, 0, 0.185],
      ],
      { gloss: 0.6 },
    ),
    ring(STEEL, [0, 1.16, 0], 0.16, 0.05, { name: 'collar' }),
    ring(STEEL, [0, 0.7, 0], 0.22, 0.035, { name: 'belt' }),
    ball('#3df2ff', [0, 0.94, 0.19], [0.07, 0.07, 0.03], { glow: 1.6, name: 'badge' }),
  ],
});
