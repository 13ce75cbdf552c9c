import type { Hex } from '../../screenplay/screenplay.ts';
import type { Part, Thing, Vec2 } from '../model.ts';
import { slab } from '../modelling/index.ts';
import { FONT } from './font.ts';
import { printOf } from './print.ts';

// Pale letters with a dark edge can be read on any colour.
const [FACE, EDGE]: [Hex, Hex] = ['#fff3c4', '#2a2144'];
const [ADVANCE, LEADING] = [6.2, 8.8];

/** Breaks the text into lines, so that the block is about twice as wide as it is tall. */
function linesOf(text: string): string[] {
  const words = text.split(' ');
  const width = Math.max(Math.sqrt(text.length * 3.5), ...words.map((word) => word.length));
  return words.reduce<string[]>((lines, word) => {
    const longer = `${lines.at(-1)} ${word}`;
    return lines.length > 0 && longer.length <= width ? lines.with(-1, longer) : [...lines, word];
  }, []);
}

/** The outline of a round-ended bar. */
function barOf(from: Vec2, to: Vec2, radius: number): Vec2[] {
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  return [to, from].flatMap(([x, y], end) =>
    [-2, -1, 0, 1, 2].map((step): Vec2 => {
      const angle = heading + (end + step / 4) * Math.PI;
      return [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius];
    }),
  );
}

function letterAt(character: string, x: number, y: number): Part[] {
  return (FONT[character]?.split(' ') ?? []).flatMap((stroke) => {
    const points = stroke.match(/../g)!.map(([across, up]): Vec2 => [Number(across), Number(up)]);
    return points
      .slice(1)
      .flatMap((point, index) => [
        slab(EDGE, [x, y, 0], barOf(points[index]!, point, 1.15), 0.8),
        slab(FACE, [x, y, 0.5], barOf(points[index]!, point, 0.62), 0, { glow: 0.25 }),
      ]);
  });
}

/** The text in solid capitals. */
export function letteringOf(text: string): Thing {
  const parts = linesOf(text).flatMap((line, row) =>
    [...line].flatMap((character, column) =>
      letterAt(character, (column - line.length / 2) * ADVANCE, -row * LEADING),
    ),
  );
  return printOf(parts, [FACE]);
}
