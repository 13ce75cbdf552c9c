import type { Random } from '../../screenplay/random.ts';
import type { Level } from './design.ts';
import { COLUMNS, ROWS, range } from './grid.ts';
import type { EnemyType } from './state.ts';

const WAVES_TO_A_BOSS = 4;

const CENTRE = (COLUMNS - 1) / 2;
const TOP_ROW = ROWS - 2;

/** Whether a formation has a place so many columns from the centre and rows from its top. */
const FORMATIONS: ((out: number, down: number) => boolean)[] = [
  (out, down) => (out + down) % 2 === 0,
  (out, down) => out % 2 === 0 && down !== 1,
  (out) => out % 2 === 1,
  (out, down) => out + down === 4 || out + down === 2 || out + down === 6,
  (out, down) => out === down || out === down + 2 || out === down - 2,
];

const mirrored = (out: number) => [...new Set([CENTRE - out, CENTRE + out])];

function marchers(random: Random, wave: number, count: number): Level['enemies'] {
  const hasPlace = random.pick(FORMATIONS);
  const enemies: Level['enemies'] = [];
  for (const down of range(4)) {
    const armoured = random.next() < 0.1 * (wave - 1);
    for (const out of range(CENTRE)) {
      if (enemies.length >= count || !hasPlace(out, down)) continue;
      const diver = wave > 1 && random.next() < Math.min(0.3, 0.06 * wave);
      const type = diver ? 'diver' : armoured ? 'armoured' : 'basic';
      enemies.push(...mirrored(out).map((x) => ({ x, y: TOP_ROW - 1 - down, type }) as const));
    }
  }
  return enemies;
}

/** A wave's formation and cover: symmetrical, and harder as `wave` rises from 1. */
export function generateLevel(random: Random, wave: number): Level {
  const onTop = (type: EnemyType, columns: number[]) => columns.map((x) => ({ x, y: TOP_ROW, type }));
  const gunners = onTop('gunner', wave < 6 ? mirrored(3) : [...mirrored(2), ...mirrored(4)]);
  const obstacles = random
    .pick([[2], [3], [0, 4], [1, 4], [2, 3]])
    .flatMap((out) => mirrored(out).map((x) => ({ x, y: 4 + (out % 2) })));

  if (wave % WAVES_TO_A_BOSS !== 0) {
    const ranks = marchers(random, wave, Math.min(18, 7 + 2 * wave));
    return { enemies: [...gunners, ...onTop('carrier', [CENTRE]), ...ranks], obstacles };
  }
  const escorts = range(Math.min(4, wave / WAVES_TO_A_BOSS)).flatMap((rank) =>
    mirrored(4 - rank).map((x) => ({ x, y: TOP_ROW - 3, type: rank % 2 ? 'gunner' : 'armoured' }) as const),
  );
  const court = [
    { x: CENTRE, y: TOP_ROW - 1, type: 'boss' },
    { x: CENTRE, y: TOP_ROW - 4, type: 'carrier' },
  ] as const;
  return { enemies: [...court, ...escorts], obstacles };
}
