import type { Thing } from '../../model.ts';
import { BROWN, STEEL, WHITE, WOOD } from '../../plans/props/palette.ts';
import chalkboard from './chalkboard.ts';

const [BOARD] = chalkboard.coat;

export default {
  ...chalkboard,
  synonyms: ['white board', 'flip chart'],
  habitat: 'office',
  coat: [WHITE],
  parts: chalkboard.parts.map((part) => ({
    ...part,
    paint: part.paint === BOARD ? WHITE : part.paint === WOOD || part.paint === BROWN ? STEEL : part.paint,
  })),
} satisfies Thing;
