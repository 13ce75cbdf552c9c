import type { InferOutput } from 'valibot';
import type { scriptSchema } from './schema.ts';

type ItemOf<List> = NonNullable<List> extends readonly (infer Item)[] ? Item : never;

/** Who is there and what happens, as plain JSON with no coordinates. `schema.ts` says what each field means. */
export type Script = InferOutput<typeof scriptSchema>;
export type Member = ItemOf<Script['cast']>;
export type Scene = ItemOf<Script['scenes']>;
export type Beat = ItemOf<Scene['beats']>;
export type Placement = ItemOf<Scene['start']>;
export type Item = ItemOf<Member['wears']>;

export const doersOf = ({ who = [] }: Beat): string[] => (typeof who === 'string' ? [who] : [...who]);

/** The ids that a beat names, doers first. */
export const idsIn = (beat: Beat): string[] =>
  [...doersOf(beat), beat.what, beat.with, beat.from, beat.to].filter((id) => id !== undefined);

/** The ids that a scene names, each once. */
export const idsOf = ({ cast = [], start = [], beats = [] }: Scene): string[] => [
  ...new Set([
    ...cast,
    ...start.flatMap(({ who, what }) => (what ? [who, what] : who)),
    ...beats.flatMap(idsIn),
  ]),
];

/** A garment or a part in its long form. */
export const spelledOut = (item: Item): Exclude<Item, string> =>
  typeof item === 'string' ? { thing: item } : item;
