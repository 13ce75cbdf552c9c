import type { Thing } from '../../model.ts';
import { around, ball, parts } from '../../modelling/index.ts';
import { GLOSSY, RED } from '../../plans/props/palette.ts';
import tree from './tree.ts';

const APPLE = { ...GLOSSY, bone: 'crown', name: 'apple' } as const;

export default {
  ...tree,
  synonyms: ['fruit tree'],
  habitat: 'farm',
  parts: parts(
    tree.parts,
    around(7, () => ball(RED, [0, 1.62, 1.08], 0.17, APPLE)),
    around(5, () => ball(RED, [0.3, 2.3, 0.86], 0.17, APPLE)),
  ),
} satisfies Thing;
