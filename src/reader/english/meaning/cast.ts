import { isStaged, type Entity } from '../../draft/draft.ts';
import { type Facts, factsOf, literally } from '../../rules.ts';
import { traitsOf } from '../things.ts';
import { lexicon } from '../words/look-up.ts';

/** An entity, with what English needs to find it again. */
export interface Referent extends Entity {
  /** The nouns and names that it has been called by. */
  called: Set<string>;
  gender?: 'female' | 'male';
  isPlural: boolean;
  /** Whether the words say how many. */
  isCounted?: boolean;
  /** A crowd in a plot, whose figures are never told apart. */
  isFaceless?: boolean;
  /** Mentioned only in passing, so not staged unless it takes part or nothing else is named. */
  isIncidental?: boolean;
  /** Brought on only as the tool of its owner's trade. */
  isGear?: boolean;
  isWrecked?: boolean;
  /** Several, of which one has been picked out, so that "it" can stand for them. */
  isPicked?: boolean;
  /** Whether it has been opened or turned on. */
  isSwitched?: boolean;
  /** Whether it has done anything, or had anything done to it. */
  isActive?: boolean;
  /** How many clauses have been about it. */
  turns?: number;
  /** A garment that has been taken off, so that "it" can stand for it. */
  isOff?: boolean;
  individuals?: Referent[];
}

/** More than this are left as a crowd. */
const MOST_INDIVIDUALS = 7;

export const is = (referent: Entity | undefined, trait: string): boolean =>
  traitsOf(referent?.member.thing).has(trait);

export const factsOfReferent = (referent?: Referent): Set<string> =>
  factsOf(
    ...traitsOf(referent?.member.thing),
    isStaged(referent) && literally(referent.member.thing),
    referent?.isWrecked && 'wrecked',
    referent?.isSwitched && 'switched',
    referent?.isPlural && 'several',
    referent?.turns && 'acted',
    referent && !referent.isActive && 'passed',
    referent?.gender,
    isStaged(referent) ? 'thing' : referent ? 'unstaged' : 'none',
  );

/** The same, for a table that has no rule for most words, and so seldom looks. */
export const lazily = (referent: Referent): Facts => ({ has: (fact) => factsOfReferent(referent).has(fact) });

/** Everyone and everything named so far, and who the last clauses were about. */
export class Cast {
  readonly all: Referent[] = [];
  /** Latest first. */
  recent: Referent[] = [];
  /** The doers of the last clause that had any, and what was last acted on. */
  subjects: Referent[] = [];
  object?: Referent;
  /** What the last clause was aimed at, or led to. */
  goal?: Referent;
  /** What it threw something at, and what it put something in. */
  target?: Referent;
  vessel?: Referent;
  /** Whether `object` is only where the last doer went. */
  isPlace = false;

  add(referent: Referent): Referent {
    this.all.push(referent);
    return this.mention(referent);
  }

  mention(referent: Referent): Referent {
    if (this.recent[0] !== referent)
      this.recent = [referent, ...this.recent.filter((other) => other !== referent)];
    return referent;
  }

  /** Tells a group's figures apart, so that each can do something of its own. */
  split(group: Referent): Referent[] {
    const { count = 1, mix, ...member } = group.member;
    if (count < 2 || count > MOST_INDIVIDUALS || group.isFaceless) return [group];
    group.individuals ??= Array.from({ length: count }, (_, turn): Referent => {
      const figure = { ...member, ...mix?.[turn % mix.length] };
      return { ...group, member: figure, called: new Set(group.called), isPlural: false };
    });
    for (const individual of group.individuals) if (!this.all.includes(individual)) this.all.push(individual);
    return group.individuals;
  }
}

const OTHER_GENDER: Record<string, string> = {
  man: 'woman',
  boy: 'girl',
  'old man': 'old woman',
  businessman: 'businesswoman',
};

export function setGender(referent: Referent, gender: Referent['gender']): void {
  const { member } = referent;
  if (!gender || referent.gender === gender) return;
  referent.gender = gender;
  if (gender === 'female') member.thing &&= OTHER_GENDER[member.thing] ?? member.thing;
  const isGendered = lexicon().lookUp([member.thing?.split(' ').at(-1) ?? ''])?.gender === gender;
  if (is(referent, 'person') && !isGendered) member.look = { ...member.look, gender };
}
