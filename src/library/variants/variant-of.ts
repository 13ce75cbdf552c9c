import { Random } from '../../screenplay/random.ts';
import type { Addition, Detail, Look, Variant } from '../../screenplay/variant.ts';
import { pickLook } from '../looks/pick.ts';
import type { Thing } from '../model.ts';
import { BODY } from '../parts/body-name.ts';
import { HATS, isOwnHat, isTailored } from '../wardrobe/names.ts';
import { ownToolOf } from './own-tool.ts';

type Item = string | { thing: string; color?: string };

/** What a script's member says about its appearance. */
export interface Described {
  id: string;
  /** Its turn at the colours of everyday clothes. */
  turn?: number;
  /** Whether it handles things. */
  isBusy?: boolean;
  count?: number;
  look?: Omit<Look, 'hairColor' | 'beardColor' | 'clothes'> & { hairColor?: string; beardColor?: string };
  wears?: readonly Item[];
  has?: readonly Item[];
  details?: readonly (Omit<Detail, 'color'> & { color?: string })[];
}

const MOST_LOOKS_IN_A_CROWD = 6;

/** How many looks are tried, for one that the crowd does not have yet. */
const DRAWS = 4;

const areTwins = (one: Look, other: Look): boolean =>
  (['hair', 'hairColor', 'skin'] as const).filter((feature) => one[feature] !== other[feature]).length < 2;

const additionsOf = (items: readonly Item[] = []): Addition[] =>
  items.map((item) => (typeof item === 'string' ? { thing: item } : item) as Addition);

/** The member's own look first, then those of the others in its crowd. */
function looksOf(
  { id, turn = 0, count = 1, look }: Described,
  { category, looks }: Thing,
  seed: number,
): Look[] {
  const asked = (look ?? {}) as Look;
  const { hair, hairColor, beard } = asked;
  // Anything can have a wig or a beard.
  if (!looks) return hair || beard ? [{ hair, hairColor, beard }] : [];
  // A vampire or a mermaid is a type, and changes only as it is asked to.
  if (category !== 'person') return [asked];
  if (looks.masked && Object.keys(asked).every((feature) => feature === 'build')) return [asked];
  // What a crowd holds and wears is placed once for them all, so they are of one build.
  const shared: Look = count > 1 && !looks.keeps?.includes('build') ? { build: 'average', ...asked } : asked;
  const picked: Look[] = [];
  for (let take = 0; take < Math.min(count, MOST_LOOKS_IN_A_CROWD); take++) {
    const random = new Random(seed, `look/${id}/${take}`);
    const draws = Array.from({ length: DRAWS }, () => pickLook(shared, looks, random, seed + turn + take));
    picked.push(draws.find((draw) => !picked.some((other) => areTwins(draw, other))) ?? draws[0]!);
  }
  return picked;
}

/** How a member differs from the library's model, if it does. It depends on nothing but the member and the seed. */
export function variantOf(member: Described, thing: Thing, seed: number): Variant | undefined {
  const [look, ...others] = looksOf(member, thing, seed).filter((each) => Object.keys(each).length > 0);
  const has = additionsOf(member.has);
  // What fits another thing's body is not known until that is loaded.
  const hasOtherBody = has.some((part) => part.thing.endsWith(BODY));
  const wears = additionsOf(member.wears).filter(
    (garment) => hasOtherBody || isTailored(garment.thing, thing),
  );
  const isHatted = additionsOf(member.wears).some((garment) => HATS.test(garment.thing));
  const variant: Variant = {
    ...(look && { look }),
    ...(others.length > 0 && { others }),
    ...(wears.length > 0 && { wears }),
    ...(has.length > 0 && { has }),
    ...(member.details?.length && { details: member.details as Detail[] }),
    ...(isHatted && thing.parts.some(isOwnHat) && { bareheaded: true }),
    ...(member.isBusy && ownToolOf(thing).length > 0 && { emptyHanded: true }),
  };
  return Object.keys(variant).length > 0 ? variant : undefined;
}
