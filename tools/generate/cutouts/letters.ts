import type { Hex } from '../../../src/screenplay/screenplay.ts';

const BOWL = 'M9 27V5h8a6 6 0 0 1 0 12H9';
const OVAL = 'M16 5a9.5 11 0 0 0 0 22a9.5 11 0 0 0 0-22';

/** The artwork has only a few letters, so the alphabet is drawn here, as SVG paths in the icons' view box. */
const CAPITALS = {
  a: 'M6 27L16 5l10 22M9 21h14',
  b: 'M9 27V5h7a5.2 5.2 0 0 1 0 10.4H9h8a5.8 5.8 0 0 1 0 11.6H9',
  c: 'M24 8A10.5 11 0 1 0 24 24',
  d: 'M8 27V5h6a11 11 0 0 1 0 22H8',
  e: 'M23 5H9v22h14M9 16h11',
  f: 'M23 5H9v22M9 16h11',
  g: 'M23 7.5A10.5 11 0 1 0 26 17h-8',
  h: 'M8 5v22M24 5v22M8 16h16',
  i: 'M16 5v22M10 5h12M10 27h12',
  j: 'M14 5h8v15a7 7 0 0 1-14 1',
  k: 'M9 5v22M23 5L9 18M14 14l10 13',
  l: 'M10 5v22h13',
  m: 'M5 27V5l11 15L27 5v22',
  n: 'M8 27V5l16 22V5',
  o: OVAL,
  p: BOWL,
  q: `${OVAL}M18 20l8 8`,
  r: `${BOWL}M16 17l7 10`,
  s: 'M23 8C19 2 8 5 9.5 11S23 15 23 21.5S12 29 8.5 23.5',
  t: 'M7 5h18M16 5v22',
  u: 'M8 5v14a8 8 0 0 0 16 0V5',
  v: 'M6 5l10 22L26 5',
  w: 'M3 5l6 22l7-16l7 16l6-22',
  x: 'M7 5l18 22M25 5L7 27',
  y: 'M7 5l9 12l9-12M16 17v10',
  z: 'M8 5h16L8 27h16',
};

const PAINTS: Hex[] = ['#f8312f', '#00a6ed', '#ffb02e', '#00d26a', '#8d65c5', '#ff6723', '#ff6dc6'];

export const LETTER_STROKES: Readonly<Record<string, [paint: Hex, path: string]>> = Object.fromEntries(
  Object.entries(CAPITALS).map(([letter, path], index) => [
    `letter ${letter}`,
    [PAINTS[index % PAINTS.length]!, path],
  ]),
);
