import type { Thing } from '../../model.ts';
import { around, ball, parts } from '../../modelling/index.ts';
import { PINK, WHITE } from '../../plans/props/palette.ts';
import tree from './tree.ts';

const PALE = '#ffd0e2';

export default {
  ...tree,
  synonyms: ['flowering tree'],
  habitat: 'garden',
  coat: [PINK, PALE],
  parts: parts(
    tree.parts.map((part) => (part.name === 'leaves' ? { ...part, paint: [PINK, PALE] as const } : part)),
    [
      [1.65, 1.06],
      [2.3, 0.88],
    ].map(([y, z]) => around(7, () => ball(WHITE, [0, y!, z!], 0.11, { bone: 'crown', name: 'blossom' }))),
  ),
} satisfies Thing;
