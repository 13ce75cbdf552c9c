import type { Pronoun } from '../../../library/vocabulary/senses.ts';
import { isStaged } from '../../draft/draft.ts';
import { firstOf, NO_FACTS, type Facts } from '../../rules.ts';
import { factsOfReferent, is, type Cast, type Referent } from './cast.ts';

/** What "it" is not, if it can be anything else. Slots: the verb, and the candidate. */
const misfitRule = firstOf<true>([
  ['"eat"|"swallow"|"devour"|"taste"|"drink" furniture|building|vehicle', true, 'cannot be eaten'],
  ['take|send|give|catch building|large', true, 'cannot be lifted'],
  ['shift large+!vehicle+!"moon"+!"sun"', true, 'cannot be moved'],
  ['"eat"|"swallow"|"devour"|"bite"|"chew" !food|"milk"+!living+!plant', true, 'is no food'],
  [
    '"open"|"unlock"|"close"|"lock"|"shut" living|"key"|"knife"|"scissors"|"stick"|"ball"',
    true,
    'does not open',
  ],
  ['wear !wearable+!clothing', true, 'is not worn'],
  ['"fill"|"empty"|"enter" !hollow+!building+!vehicle', true, 'holds nothing'],
  ['"let_out"|"feed"|"pet"|"lead"|"walk" !living', true, 'is not alive'],
  ['"trip"|"startle"|"scare"|"tickle" !living', true, 'is not alive'],
  ['chase food|furniture|"bone"', true, 'does not run'],
  ['"turn_off"|"switch_off"|"blow_out"|"close"|"shut" !switched', true, 'was not opened or turned on'],
  ['"follow" !living+!vehicle', true, 'goes nowhere'],
  ['"put"|"put_back"|"pick_up"|catch|send furniture+!seat', true, 'cannot be lifted'],
  ['will-overflow|will-spill|will-boil !hollow', true, 'holds nothing'],
  [
    'will-shatter|will-break|will-pop|will-ring|will-open|will-close|will-explode animal|person',
    true,
    'is alive',
  ],
  ['will-melt|will-burn|will-wither|will-wilt "sun"|"fire"|"campfire"', true, 'is what gives the heat'],
  ['will-dance|will-sing|will-cheer|will-laugh|will-smile|will-sleep food|drink', true, 'is only eaten'],
  [
    'does-act|does-chase|does-words|does-pose|will-drink|will-eat|will-pounce|will-swim|will-walk|will-run|will-climb|will-crawl+!affected !living+!vehicle+!acted',
    true,
    'has shown no sign of life',
  ],
  ['does-go+!affected !living+!vehicle+!acted+passed', true, 'is only where something went'],
  [
    '"hit"|"strike"|"whack"|"smash"|"cut"|"chop"|"split" "baseball_bat"|"hammer"|"axe"|"knife"|"sword"|"golf_club"',
    true,
    'is what hits',
  ],
  ['strike wrecked', true, 'is broken already'],
]);

const mayBe = (gender: Referent['gender']) => (one: Referent) =>
  !one.isPlural &&
  !one.called.has('i') &&
  (is(one, 'living') || one.member.name !== undefined) &&
  (one.gender ?? gender) === gender;

/** Who each pronoun can stand for. */
const AGREES: Partial<Record<Pronoun, (one: Referent) => boolean>> = {
  he: mayBe('male'),
  she: mayBe('female'),
  it: (one) =>
    !one.isPlural &&
    (!is(one, 'person') || one.member.thing === 'baby' || one.called.has('shadow')) &&
    (!one.wearers || Boolean(one.isOff)),
  // So are grapes and scissors, which are one thing each.
  they: (one) => one.isPlural || (/[^su]s$/.test(one.member.thing ?? '') && !is(one, 'living')),
  i: (one) => one.called.has('i'),
  we: (one) => one.called.has('we'),
};

/** The first that can be shown. One who is known to be a "she" outranks a person who only may be. */
function likeliest(candidates: readonly Referent[], isGendered: boolean): Referent[] {
  const [first] = candidates;
  const isDoubtful =
    is(first, 'person') && !first!.gender && first!.member.name !== undefined && (first!.turns ?? 0) < 2;
  // "A goose chases a boy, and he hides".
  const isBeast =
    is(first, 'living') &&
    (!is(first, 'person') || /^(zombie|vampire|mummy|robber)$/.test(first!.member.thing!)) &&
    !first!.gender &&
    first!.member.name === undefined;
  const sure =
    isDoubtful || (isBeast && isGendered)
      ? (candidates.find(({ gender }) => gender) ??
        (isBeast ? candidates.find((one) => is(one, 'person')) : undefined))
      : undefined;
  return [sure ?? (first?.isConcrete ? first : (candidates.find(isStaged) ?? first)) ?? []].flat();
}

function subjectFor(
  pronoun: Pronoun,
  { subjects, object, goal, recent, isPlace }: Cast,
  verb: Facts,
): Referent[] {
  const isSuited = (one: Referent): boolean =>
    AGREES[pronoun]!(one) &&
    !(pronoun === 'it' && misfitRule(verb, factsOfReferent(one)) && verb.has('subject'));
  const agrees = recent.some(isSuited) ? isSuited : AGREES[pronoun]!;
  // "He hits a man, then he turns into a frog" goes on about the same one.
  const isAffected =
    verb.has('affected') && (verb.has('at-once') || !/^s?he$/.test(pronoun) || !subjects.some(agrees));
  if (isAffected && object && agrees(object) && !(isPlace && subjects.some(agrees))) return [object];
  // "Throws a snowball at Santa, and he falls over". A man's dog is not "he".
  const isTarget = goal && agrees(goal) && (is(goal, 'person') || !is(subjects[0], 'person'));
  if (isAffected && verb.has('at-once') && isTarget && is(goal, 'living')) return [goal];
  // "He loosens his tie, and it turns into an eel".
  // "A plate slides off a stack of them, and it smashes".
  if (pronoun === 'it' && !recent.some(agrees))
    return [
      ...recent.filter(({ wearers }) => wearers),
      ...subjects.filter((one) => !is(one, 'living')),
    ].slice(0, 1);
  if (pronoun !== 'they')
    return likeliest([...subjects, ...(object ? [object] : []), ...recent].filter(agrees), pronoun !== 'it');
  // "The doors open, and then they close".
  if (recent[0]?.called.has('they') && !is(recent[0], 'living')) return [recent[0]];
  if (verb.has('at-once') && object?.isPlural && !subjects.some(agrees) && subjects.length === 1)
    return [object];
  // "Throws a ball at the cups, and they fall".
  const several = verb.has('affected') && !subjects.some(agrees) && subjects.length === 1 && goal?.isPlural;
  if (several) return [goal];
  // One person can be "they".
  if (verb.has('affected') && object?.member.thing === 'person' && !object.gender) return [object];
  const living = recent.filter((one) => is(one, 'living'));
  const isAnybody =
    subjects[0]?.member.thing === 'person' &&
    !subjects[0].gender &&
    !verb.has('at-once') &&
    !living.some((one) => one.isPlural && one.turns);
  if (
    subjects.length > 1 ||
    subjects.some(agrees) ||
    isAnybody ||
    (living.length === 1 && is(subjects[0], 'person'))
  )
    return subjects;
  // "She meets the prince, and they dance".
  const partner = [object, goal].find((one) => is(one, 'living') && !one!.isPlural && one !== subjects[0]);
  if (partner && is(subjects[0], 'living') && verb.has('at-once')) return [subjects[0]!, partner];
  const group = living.find(agrees) ?? (living.length < 2 ? recent.find(agrees) : undefined);
  return group ? [group] : [...new Set([...subjects, ...(living.length > 1 ? living : recent)])].slice(0, 2);
}

function objectFor(
  pronoun: Pronoun,
  { object, target, vessel, isPlace, recent, subjects }: Cast,
  others: readonly Referent[],
  verb: Facts,
): Referent[] {
  const isOfThings = pronoun === 'it' || pronoun === 'they';
  // In "blows a towel into its face, causing it to crash" it is whoever has just been hit.
  const victim = recent.slice(0, 2).find((one) => is(one, 'living') && !others.includes(one));
  if (verb.has('lets') && victim && AGREES[pronoun]!(victim)) return [victim];
  const earlier = isOfThings ? subjects.filter((one) => isStaged(one) && !is(one, 'living')) : subjects;
  // "A calf slips in the mud, and its mother helps it up".
  const goers =
    isPlace &&
    ['finite', 'at', 'after'].some((fact) => verb.has(fact)) &&
    !['go', 'pose', 'use', 'switch', 'strike'].some((kind) => verb.has(kind))
      ? subjects
      : [];
  // "Throws a stone at a bottle and knocks it over", "puts a battery in a torch and turns it on".
  const isWorked =
    (verb.has('switch') && !verb.has('"light"')) ||
    ['"shake"', '"stir"', '"drink"', '"sip"'].some((fact) => verb.has(fact));
  const aim = isWorked ? vessel : verb.has('strike') || verb.has('shift') ? target : undefined;
  if (aim && isOfThings && AGREES[pronoun]!(aim) && !others.includes(aim)) return [aim];
  // "Her" is the one whom the story is most about.
  // And "it" is sooner what has taken part than where that was.
  const weightOf = ({ isActive, turns }: Referent): number =>
    Number(isOfThings ? isActive === true : (turns ?? 0));
  const rest = recent.toSorted((a, b) => weightOf(b) - weightOf(a));
  // "Hides behind a wall, waits for a cat to pass, and jumps on it".
  const since =
    isPlace && isOfThings ? recent.slice(0, recent.indexOf(object!)).filter((one) => is(one, 'animal')) : [];
  const free = [...goers, ...since, ...(object ? [object] : []), ...earlier, ...rest].filter(
    (one) =>
      !others.some(
        (other) => other === one || other.individuals?.includes(one) || one.individuals?.includes(other),
      ),
  );
  // "Takes one of the plums, and eats it".
  const isPicked = (one: Referent): boolean =>
    pronoun === 'it' && one === object && (one.isPicked ?? is(one, 'food'));
  const fitting = free.filter((one) => AGREES[pronoun]!(one) || isPicked(one));
  const suited = fitting.filter((one) => !misfitRule(verb, factsOfReferent(one)));
  const agreeing = suited.some(isStaged) ? suited : fitting;
  // What was last acted on comes first even if it cannot be shown, so that nothing else takes its place.
  const found =
    agreeing[0] === object && object?.isConcrete ? object : (agreeing.find(isStaged) ?? agreeing[0]);
  // "Rolls toward one of them, and hits it".
  if (!found && pronoun === 'it')
    return free.filter((one) => isStaged(one) && !is(one, 'living') && !one.wearers).slice(0, 1);
  if (found ?? pronoun !== 'they') return found ? [found] : [];
  const party = subjects.filter((one) => free.includes(one));
  // The pieces of a plate are "them".
  const lone = free.find((one) => is(one, 'person')) ?? free.find((one) => one === object || one.isWrecked);
  return party.length > 1 ? party : lone ? [lone] : [];
}

/** Whom a pronoun stands for, if anyone named so far. `others` are those that its clause has named already.
 * A subject whose `verb` is `affected`, as in "and it melts", is what the last clause acted on. */
export function antecedentsOf(
  pronoun: Pronoun,
  cast: Cast,
  others: readonly Referent[],
  verb = NO_FACTS,
): Referent[] {
  if (!AGREES[pronoun]) return [];
  return others.length === 0 ? subjectFor(pronoun, cast, verb) : objectFor(pronoun, cast, others, verb);
}

const PRONOUNS = { his: 'he', her: 'she', its: 'it', their: 'they', my: 'i' } as const;

/** Whose "his" or "its" is: the doer's if it can be. */
export function possessorOf(
  determiner: string | undefined,
  cast: Cast,
  doers: readonly Referent[],
  isTouching = false,
  isOfABody = false,
): Referent | undefined {
  const pronoun = PRONOUNS[determiner as keyof typeof PRONOUNS] as Pronoun | undefined;
  if (!pronoun) return undefined;
  const agrees = (one: Referent): boolean =>
    AGREES[pronoun]!(one) || (pronoun === 'they' && is(one, 'living'));
  const candidates = [...doers, ...cast.subjects, ...cast.recent].filter(agrees);
  // In "a dog licks her face" the face is the person's.
  const isBeast =
    is(candidates[0], 'animal') && !candidates[0]!.gender && (pronoun === 'he' || pronoun === 'she');
  const other = isBeast && isTouching && candidates.find((one) => is(one, 'person') || one.gender);
  // And a fan has no face for a towel to be blown into.
  const living = isOfABody && !is(candidates[0], 'living') && candidates.find((one) => is(one, 'living'));
  return other || living || candidates[0];
}

/** Whether a noun after a preposition is a part that only the living have. */
export const isFlesh = (noun: { base: string } | undefined, isLinked: boolean): boolean =>
  isLinked && /^(face|eyes?|nose|tail|leg|head|paw|foot)$/.test(noun?.base ?? '');
