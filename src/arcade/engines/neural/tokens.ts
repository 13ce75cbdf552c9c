import type { Body, Scene } from '../../rules/bodies.ts';
import { KINDS, RELOAD_TICKS, reloadPhase } from '../../rules/bodies.ts';
import { COLUMNS, ROWS } from '../../rules/grid.ts';
import { RULE_NAMES, RULE_OPTIONS } from '../../rules/rule-set.ts';
import { ACTIONS, DIRECTIONS, GRACE_TICKS, MAX_COOLDOWN, POWERS } from '../../rules/state.ts';

type Reader<Value> = (body: Body, scene: Scene) => Value;

/** One fact about a body, read as a whole number below `size`. */
interface Feature {
  size: number;
  read: Reader<number>;
}

const upTo = (size: number, read: Reader<number>): Feature => ({ size, read });

const oneOf = <Value>(values: readonly Value[], read: Reader<Value>) =>
  upTo(values.length, (body, scene) => values.indexOf(read(body, scene)));

const HIGHEST_HP_TOLD_APART = 7;

const FEATURES = [
  oneOf(KINDS, ({ kind }) => kind),
  upTo(COLUMNS, ({ x }) => x),
  upTo(ROWS, ({ y }) => y),
  upTo(HIGHEST_HP_TOLD_APART, ({ hp }) => Math.min(hp, HIGHEST_HP_TOLD_APART) - 1),
  oneOf(DIRECTIONS, ({ dir }) => dir),
  oneOf(POWERS, ({ power }) => power),
  upTo(MAX_COOLDOWN + 1, ({ cooldown }) => cooldown),
  upTo(GRACE_TICKS + 1, ({ grace }) => grace),
  oneOf(ACTIONS, ({ action }) => action),
  upTo(RELOAD_TICKS, ({ id }, { tick }) => reloadPhase(id, tick)),
  ...[2, 3, 4, 8].map((period) => upTo(period, (_, { tick }) => tick % period)),
  ...RULE_NAMES.map((name) => oneOf<string>(RULE_OPTIONS[name], (_, { rules }) => rules[name])),
];

/** Training is three times as fast when tables fill whole SIMD vectors. */
const padded = (rows: number) => 4 * Math.ceil(rows / 4);

export const VOCABULARY = padded(FEATURES.reduce((sum, { size }) => sum + size, 0));

/** The rows of the embedding table that add up to a body's token. */
export function tokenRows(body: Body, scene: Scene): number[] {
  let end = 0;
  return FEATURES.map(({ size, read }) => (end += size) - size + read(body, scene));
}

/** Nine neighbouring cells, a distant player on either side or in line, and the body itself. */
export const RELATIONS = padded(13);

/**
 * Where `other` stands as `body` sees it, or -1 if out of sight. Attention is a sliding window of three cells
 * by three, and the players are global tokens, so a full screen looks to each body like a small scene.
 */
export function relation(body: Body, other: Body): number {
  if (body === other) return 12;
  const dx = other.x - body.x;
  const dy = other.y - body.y;
  if (Math.abs(dx) <= 1 && Math.abs(dy) <= 1) return 3 * (dy + 1) + dx + 1;
  return other.kind === 'player' ? 10 + Math.sign(dx) : -1;
}
