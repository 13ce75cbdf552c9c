import { MATERIALS } from '../../screenplay/terms.ts';
import type { Beat, Member } from '../../script/script.ts';
import { isOneOf } from '../one-of.ts';

type Change = NonNullable<Beat['becomes']>;

/** What a change does away with: another thing keeps nothing, a material has its own colour, and paint hides gilding. */
function lostIn(member: Member, change: Change): (keyof Member)[] {
  const { thing = member.thing, color, finish } = change;
  // A paper frog that turns into a frog is a real one.
  if (change.thing === member.thing && !color && !finish) return ['color', 'finish'];
  if (thing !== member.thing) return ['color', 'finish', 'size', 'has', 'details', 'mix'];
  if (isOneOf(finish, MATERIALS)) return ['color'];
  return color && isOneOf(member.finish, ['gold', 'silver', 'copper']) ? ['finish'] : [];
}

/** A member as a beat leaves it. */
export function changed(member: Member, change: Change): Member {
  const { thing = member.thing, has = [], details = [], look, ...looks } = change;
  const kept: Member = {
    ...member,
    ...Object.fromEntries(lostIn(member, change).map((field) => [field, undefined] as const)),
  };
  const unchanged = kept.details?.filter(({ part }) => !details.some((detail) => detail.part === part)) ?? [];
  return {
    ...kept,
    thing,
    ...looks,
    look: { ...member.look, ...look },
    has: [...(kept.has ?? []), ...has],
    details: [...unchanged, ...details],
  };
}
