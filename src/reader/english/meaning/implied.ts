import { VERBS } from '../../../library/verbs/index.ts';
import { isStaged } from '../../draft/draft.ts';
import type { Span } from '../../span.ts';
import { formOf } from '../grammar/classes.ts';
import type { Clause } from '../grammar/clause.ts';
import type { Tagged } from '../grammar/tag.ts';
import { thingOf } from '../things.ts';
import { is, type Referent } from './cast.ts';
import { SOME } from './counts.ts';
import { implied } from './dress.ts';
import type { Happening } from './happening.ts';
import { builtOf } from './mention.ts';
import type { Story } from './story.ts';
import { activityIn } from './verbs.ts';

/** What things do as readily as people: "falling in the rain" needs nobody. */
const IMPERSONAL =
  /^(fall|fly|float|glide|drift|flow|go|move|rise|land|launch|spin|roll|orbit|zoom|pass|cross|travel|explore)$/;

/** The doer of a verb that has none: whoever acted last or, for "playing guitar", a person. */
export function impliedDoers({ verb, parts }: Clause, story: Story): Referent[] {
  const { cast } = story;
  const term = verb?.main;
  if (cast.subjects.length > 0 || !term?.verb || formOf(term) !== 'ing') return cast.subjects;
  const { kind, reflexive } = VERBS.get(term.verb)!;
  const hasObject = parts.some(({ link, nouns }) => !link && thingOf(nouns[0]?.head));
  const isHuman =
    !IMPERSONAL.test(term.verb) && kind !== 'change' && kind !== 'chase' && (hasObject || !reflexive);
  return isHuman && !cast.all.some((one) => is(one, 'living'))
    ? [cast.mention(implied('person', term, 'synonym', story))]
    : [];
}

/** The game's cars: three, glowing and many-coloured, when the prompt says no more than "car" or "chase". */
export function dressCars({ cast, scenes }: Story): void {
  const isStory = scenes.all.some(({ beats }) => beats.filter(({ ongoing }) => !ongoing).length > 1);
  const ties = scenes.all.flatMap(({ start, beats }) => [
    ...start.filter(({ is: relation }) => relation !== 'with').map(({ who, what }) => [who, what]),
    ...beats
      .filter(({ what, to, becomes }) => what ?? to ?? becomes)
      .map(({ who, what, to }) => [...who, what, to]),
  ]);
  for (const one of cast.all) {
    const isBare =
      (one.called.has('car') || one.called.has('chase')) && !one.isCounted && !one.member.size && !isStory;
    if (one.member.thing !== 'car' || !isBare || ties.some((tied) => tied.includes(one))) continue;
    one.member = { finish: 'neon', color: 'multicoloured', ...one.member, count: SOME };
  }
}

/** Has some doers carry on at something for the whole scene. */
function addPastime(who: Referent[], term: Tagged, words: Span, { scenes, ledger }: Story): void {
  const { beats } = scenes.current;
  const meaning = VERBS.get(term.verb!)!;
  // "Passes the sleeping hare", who has been seen to fall asleep.
  if (beats.some((beat) => beat.who.includes(who[0]!) && VERBS.get(beat.does) === meaning))
    return ledger.excuse(term);
  const isStory = beats.some(({ ongoing }) => !ongoing);
  if (who.length === 0 || (isStory && meaning.kind !== 'pose')) return;
  const beat = {
    who,
    does: term.verb!,
    ongoing: true,
    together: (!isStory && beats.length > 0) || undefined,
    words,
  };
  if (scenes.add(beat, isStory ? 0 : beats.length)) ledger.credit(term, 'does', beat);
}

/** What a participle before a noun says it is doing: "dancing aliens", "beside a sleeping cat". */
export function addParticiples({ clause }: Happening, story: Story): void {
  for (const phrase of [
    ...(clause.borrows ? [] : clause.subjects),
    ...clause.parts.flatMap(({ nouns }) => nouns),
  ]) {
    const term = phrase.terms.find(
      ({ is: word, verb, form, gear, finish, thing, kind }) =>
        word === 'adjective' && verb && form === 'ing' && !(gear ?? finish ?? thing ?? kind),
    );
    if (!term) continue;
    const who = (story.meanings.get(phrase) ?? []).filter(isStaged);
    const { kind, feels } = VERBS.get(term.verb!)!;
    const isAlive = who.some((one) => is(one, 'living'));
    // A sewing needle is for sewing, and a frowning man only frowns.
    if (!isAlive && /^(use|pose)$/.test(kind)) story.ledger.excuse(term);
    else if (!feels && (isAlive || !clause.verb)) addPastime(who, term, phrase, story);
  }
}

/** What a noun says is going on, in a clause with no verb: "a dragon fight", "a race between two snails". */
export function addActivity({ clause, named, subjects, rivals }: Happening, story: Story): void {
  for (const phrase of clause.subjects) {
    const term =
      activityIn(phrase) ?? phrase.terms.find((word) => word.is === 'noun' && word.verb === 'chase');
    if (!term) continue;
    const own = (story.meanings.get(phrase) ?? []).filter(isStaged);
    const sides = clause.parts.find(({ link }) => link?.text === 'between')?.nouns ?? [];
    if (sides.length > 1 && VERBS.get(term.verb!) === VERBS.get('fight')) {
      const [first, ...others] = sides.map((side) => story.meanings.get(side) ?? []);
      subjects.push(...first!);
      rivals.push(...others.flat());
      story.ledger.excuse(term);
      continue;
    }
    if (term.verb !== 'chase' || own.some((one) => is(one, 'living'))) {
      addPastime(
        own.length > 0 ? own : [...new Set(named.filter((one) => is(one, 'living')))],
        term,
        phrase,
        story,
      );
      continue;
    }
    // A chase with nobody chasing is a car chase.
    const cars =
      story.cast.all.find(({ member }) => member.thing === 'car') ?? implied('car', term, 'synonym', story);
    cars.called.add('chase');
    story.ledger.credit(term, 'thing', cars);
  }
}

/** What a noun says that its subjects are at: "they are in a race", "in the middle of a fight". */
export function addPursuit({ clause, subjects }: Happening, story: Story): void {
  for (const {
    link,
    nouns: [phrase],
  } of clause.parts) {
    const term = link?.link === 'in' ? (activityIn(phrase?.of) ?? activityIn(phrase)) : undefined;
    if (term && !term.feels && subjects.length > 1)
      addPastime(subjects.filter(isStaged), term, phrase!, story);
  }
}

/** "A knight on a horse against three dragons". */
export function addFights({ clause, subjects, rivals }: Happening, { scenes }: Story): void {
  const who = subjects.filter(isStaged);
  for (const what of who.length > 0 ? rivals.filter(isStaged) : []) {
    const together = scenes.current.beats.length > 0 || undefined;
    scenes.add({ who, does: 'fight', what, ongoing: true, together, words: clause });
  }
}

/** After a house has been built of straw, "the second used sticks" builds another. */
export function buildLikewise(happening: Happening, story: Story): void {
  const { facts, parts, doers, objects } = happening;
  const material = parts[0]?.nouns[0];
  const model = story.last?.facts.has('change') ? story.last.objects[0] : undefined;
  const thing = facts.has('"use"') && builtOf(model?.member.thing, material?.head);
  if (!thing) return;
  objects.push(
    story.cast.mention(Object.assign(implied(thing, material!, 'synonym', story), { owner: doers[0] })),
  );
  Object.assign(happening, { does: 'build', parts: parts.slice(1), facts: facts.add('change') });
}
