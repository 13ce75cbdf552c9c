import { isStaged } from '../../draft/draft.ts';
import { factsOf } from '../../rules.ts';
import { NOBODY, type Clause } from '../grammar/clause.ts';
import { addBeats } from './beats.ts';
import { is, type Referent } from './cast.ts';
import { cutBefore } from './cuts.ts';
import { setCamera, setMood } from './film.ts';
import type { Happening } from './happening.ts';
import { addActivity, addFights, addParticiples, addPursuit, buildLikewise } from './implied.ts';
import { readParts } from './parts.ts';
import { rare } from './rare.ts';
import { addState, addUnreal, setAlight } from './states.ts';
import type { Story } from './story.ts';
import { factsOfSubject, subjectsOf } from './subjects.ts';
import { senseOf } from './verbs.ts';
import type { Tagged } from '../grammar/tag.ts';

/** What the story so far, and the next clause, say of this one's verb. */
function contextOf(
  clause: Clause,
  subjects: readonly Referent[],
  next: Clause | undefined,
  { scenes, last, isProse }: Story,
): Set<string> {
  const { joint, borrows, parts, extras, verb } = clause;
  const hasActed = scenes.current.beats.some(
    ({ who, what, ongoing }) =>
      (!ongoing || joint === 'then') && subjects.some((one) => who.includes(one) || what === one),
  );
  const [phrase] = clause.subjects;
  // What is only pictured or compared with does nothing, and what someone leaves to do is still to come.
  const isFigment =
    borrows && phrase !== NOBODY && subjects.length === 0 && (phrase?.head?.pronoun ?? 'nobody') === 'nobody';
  // "Draws a fish, and the fish swims off".
  const heir = next?.borrows ? undefined : next?.subjects[0]?.head;
  const isTakenUp =
    heir && (heir.pronoun === 'it' || parts.some(({ nouns }) => nouns[0]?.head?.base === heir.base));
  const isAim =
    verb?.helpers[0]?.is === 'to' &&
    /^(leave|set off|set out|go away|promise|refuse)$/.test(last?.does ?? '');
  return factsOf(
    hasActed && 'later',
    isProse && 'prose',
    next?.borrows && !next.joint && next.subjects[0] === parts.at(-1)?.nouns[0] && 'causes',
    next?.verb?.helpers[0]?.is === 'to' && !next.joint && 'leading',
    next?.joint === 'but' && 'failed',
    isTakenUp && 'taken-up',
    (isFigment || isAim) && 'supposed',
    borrows && !joint && last?.does === 'stop' && verb?.main?.form === 'ing' && 'denied',
    extras.some(({ is }) => is === 'quote') && 'quoted',
  );
}

function open(clause: Clause, next: Clause | undefined, story: Story): Happening {
  const subjects = subjectsOf(clause, story);
  const sense = senseOf(
    clause,
    factsOfSubject(clause, subjects),
    contextOf(clause, subjects, next, story),
    story,
  );
  const { facts, parts } = sense;
  // A plane that is launched goes up by itself, and a cat that is given a fish receives it.
  const actsAlone =
    (facts.has('go') || facts.has('act')) &&
    (facts.has('sensed') || !parts.some(({ link }) => link?.link === 'by'));
  const isPassive = facts.has('passive') && !actsAlone;
  const isReceiver =
    isPassive &&
    parts.some(({ link, nouns }) => !link && (facts.has('give') || (nouns[0]?.determiner && !nouns[0].of)));
  // In "it is opened by pulling a rope" it is not the door that pulls.
  const isMeans = clause.borrows && !clause.joint && facts.has('ing') && story.last?.facts.has('passive');
  // In "throws a stone, breaking a window" it is the stone that hits.
  const isOnward = clause.borrows && !facts.has('finite') && facts.has('ing') && facts.has('strike');
  const sent = isOnward && story.last?.facts.has('send') ? story.last.objects.filter(isStaged) : [];
  // In "a dog and a cat, and a man says" the verb has only one speaker.
  const isOneVoice = facts.has('quoted') && clause.verb?.main?.form === 's' && clause.subjects.length > 1;
  const own = isOneVoice ? story.meanings.get(clause.subjects.at(-1)!)! : subjects;
  return {
    ...sense,
    clause,
    subjects,
    doers: isPassive ? [] : [...(isMeans ? story.last!.doers : sent.length > 0 ? sent : own)],
    objects: isPassive && !isReceiver ? [...subjects] : [],
    named: [...subjects, ...sent],
    rivals: [],
    beat: isReceiver ? { to: subjects[0] } : {},
    credits: [],
  };
}

function play(happening: Happening, story: Story): void {
  const { clause, terms } = happening;
  setMood(clause, story);
  story.ledger.excuse(...(clause.verb?.helpers ?? []).filter(({ verb }) => verb));
  buildLikewise(happening, story);
  readParts(happening, story);
  const isTold = clause.extras.some(({ is }) => is === 'quote') && rare.speech().addQuotes(happening, story);
  if (setAlight(happening, story) || isTold) story.ledger.excuse(...terms);
  else if (happening.kind === 'happens') addBeats(happening, story);
  else addState(happening, story);
  addParticiples(happening, story);
  if (!clause.verb) addActivity(happening, story);
  else if (happening.facts.has('be')) addPursuit(happening, story);
  addFights(happening, story);
}

/** Notes who the next "he" or "it" is likely to be. */
function remember(happening: Happening, story: Story): void {
  const { cast } = story;
  const { clause, subjects, objects, doers, facts, beat } = happening;
  // "A bird flies into a cage, the door closes, and it sings".
  const isPart =
    story.ledger.wholes.has(clause.subjects[0]?.head?.start ?? -1) &&
    is(cast.subjects[0], 'living') &&
    !is(subjects[0], 'living');
  // A plot is about its people, whatever else its clauses speak of or they notice.
  const isAside =
    ((story.isProse || clause.joint === 'while') && !subjects.some((one) => is(one, 'living'))) ||
    (story.isProse && clause.joint === 'who') ||
    isPart;
  if (subjects.length > 0 && (!(clause.borrows || isAside) || cast.subjects.length === 0))
    cast.subjects = subjects;
  // After "a card is tapped on it", "it" is what it was.
  const isGoalIt = facts.has('passive') && clause.parts.at(-1)?.nouns[0]?.head?.pronoun === 'it';
  if (isGoalIt) cast.subjects = happening.named.slice(-1);
  for (const one of isPart ? [] : subjects) one.turns = (one.turns ?? 0) + 1;
  for (const one of [...subjects, ...objects]) one.isActive = true;
  // The sun that is turned to is not "it".
  const goal = [beat.to as Referent | undefined].find((one) => !one?.called.has('sun'));
  // After "sprinkles salt on a steak", "it" is the steak.
  const isTopping = /^(sprinkle|season|add|drizzle|spread|grind|grate)$/.test(happening.does ?? '');
  // And a drink that has been poured is in its cup.
  const isServed =
    happening.does === 'pour' &&
    (objects[0]?.noun as Tagged | undefined)?.kind === 'drink' &&
    is(goal, 'hollow');
  const isTrimming =
    goal && beat.where !== 'into' && /^(tie|stick|squeeze|rub|apply)$/.test(happening.does ?? '');
  cast.goal = goal;
  // A miss leaves the target what it was.
  if (happening.kind !== 'unshown')
    cast.target =
      (facts.has('send') || facts.has('"swing"')) && /^(to|round)$/.test(beat.where ?? '') ? goal : undefined;
  cast.vessel = (facts.has('put') || facts.has('"drop"')) && beat.where === 'into' ? goal : undefined;
  for (const one of objects) one.isOff ||= happening.kind === 'happens' && !beat.part;
  const object =
    (isTopping || isServed || isTrimming ? (goal ?? cast.object) : undefined) ??
    (isGoalIt
      ? cast.subjects[0]
      : objects.find((one) => !doers.includes(one) && (isStaged(one) || one.isConcrete)));
  // "The mower starts, and he pushes it".
  const isSuperseded =
    clause.opensSentence ||
    (!clause.borrows &&
      clause.joint !== 'while' &&
      subjects.some((one) => isStaged(one) && !is(one, 'living')));
  // Where somebody goes or looks is not what they have in hand.
  const isSearch = facts.has('act') && /^(under|into|behind)$/.test(beat.where ?? '');
  const isPassed =
    (facts.has('go') || facts.has('ride') || (facts.has('act') && !is(goal, 'living'))) && !isSuperseded;
  const kept = isSuperseded && !isSearch ? undefined : cast.object;
  const next = object ?? ((isPassed && !cast.isPlace) || isSearch ? (kept ?? goal) : (goal ?? kept));
  cast.isPlace =
    !object && (next === goal ? facts.has('go') || facts.has('ride') || facts.has('pose') : cast.isPlace);
  cast.object = next;
  story.last = happening;
}

/** Adds one clause to the story. */
export function enact(clause: Clause, next: Clause | undefined, story: Story): void {
  cutBefore(clause, story);
  if (story.scenes.isFull) return;
  const happening = open(clause, next, story);
  setCamera(clause, story, happening.kind === 'happens' ? happening.beat : undefined);
  if (happening.kind === 'unreal') addUnreal(happening, story);
  else play(happening, story);
  remember(happening, story);
}
