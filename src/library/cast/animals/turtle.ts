import { group, repeat, ring } from '../../modelling/index.ts';
import { drawnIn, LEGS, TAKING_COVER, withPoses } from '../../plans/curling.ts';
import { cheeks, eyes, grin } from '../../plans/face.ts';
import { leaf, patch, SKULL, solid, type Form } from '../../plans/form.ts';
import { dome } from '../../plans/hats.ts';
import { quadruped } from '../../plans/quadruped.ts';

const HIDE = '#9ad970';
const SHELL = '#2f8050';
const shell: Form = { at: [0, 0.42, 0], radii: [0.64, 0.52, 0.74] };

const turtle = quadruped({
  synonyms: ['tortoise', 'sea turtle', 'terrapin'],
  metres: 0.8,
  pattern: ['scales'],
  habitat: 'beach',
  posedBy: TAKING_COVER,
  bestYaw: 52,
  fur: HIDE,
  coat: [SHELL, '#58b368'],
  body: { at: [0, 0.42, 0], radii: [0.56, 0.24, 0.68] },
  head: {
    at: [0, 0.78, 0.98],
    size: 0.33,
    parts: [
      solid(HIDE, SKULL),
      eyes({ where: [32, 10], size: 0.22 }),
      cheeks(HIDE),
      grin(SKULL, -26, 28, 0.04),
    ],
  },
  neck: 0.15,
  legs: { radius: 0.12, splay: 0.16 },
  extras: [
    group(
      { name: 'shell', gloss: 0.6 },
      group(
        { at: shell.at, scale: [0.64, 1, 0.74] },
        dome(SHELL, 1, 0.52),
        ring('#e8cf7a', [0, 0, 0], 0.98, 0.075),
      ),
      patch('#58b368', shell, [0, 90], 0.4),
      repeat(6, (index) => patch('#58b368', shell, [index * 60 + 30, 34], 0.36)),
    ),
    leaf(HIDE, [0, 0.34, -0.68], [0.08, 0.28, 0.07], { turn: [-95, 0, 0], bone: 'tail' }),
  ],
  sockets: {
    seat: { at: [0, 0.94, 0], bone: 'body', width: 1 },
    back: { at: [0, 0.94, 0], bone: 'body', width: 1 },
  },
});

export default withPoses(turtle, drawnIn('shut', 'neck', 'tail', ...LEGS));
