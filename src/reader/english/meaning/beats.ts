import { VERBS } from '../../../library/verbs/index.ts';
import type { Verb } from '../../../library/verbs/verb.ts';
import { isStaged, type DraftBeat } from '../../draft/draft.ts';
import { factsOf, firstOf, literally } from '../../rules.ts';
import { typed } from '../../span.ts';
import { is, type Referent } from './cast.ts';
import type { Happening } from './happening.ts';
import { rare } from './rare.ts';
import type { Story } from './story.ts';
import { fillIn } from './unsaid.ts';

const HARMLESS = 'act|use|go|pose|words|emit|ride|touch|"eat"|"drink"|"sip"|"chew"';

/**
 * What can be staged of an event, given what the library has. Slots: the verb, its doer and its object, which is
 * `own` if it is the doer's body, and `missing` or `abstract` if it cannot be shown.
 */
const stagingRule = firstOf<'as typed' | 'nothing' | 'do' | 'grow' | 'break' | 'blow' | 'bump' | 'hit'>([
  ['prose+!go+!pose+!words * missing|abstract', 'nothing', 'is told of, with nothing to show for it'],
  [
    'prose+"do"|"find"|"discover"|"notice"|"listen"|"meet"|"lead"|take|put|give|use|touch|"make" * none',
    'nothing',
    'is told of, with nothing to show for it',
  ],
  ['prose none living', 'nothing', 'is told of, with nobody to do it'],
  ['prose+!switch+!strike none', 'nothing', 'is told of, with nobody to do it'],
  ['"sprout"|"ripen"|"grow"+resultless', 'grow', 'sprouts nothing in particular'],
  ['"hatch"+resultless', 'break', 'hatches nothing in particular'],
  ['resultless', 'nothing', 'changes into nothing that can be shown'],
  ['setting-in', 'as typed', 'is weather that sets in'],
  ['"rain"|"snow"', 'nothing', 'is the weather all along'],
  ['"darken"|"brighten" none none', 'as typed', 'changes the light of the whole scene'],
  ['use|take|put|give|touch|wear|catch unseen', 'nothing', 'is done by what cannot be shown'],
  ['!act+!words+!go+!pose+!ride+!chase none thing', 'as typed', 'can happen with no doer'],
  ['* none', 'nothing', 'has no doer that can be shown'],
  ['strike+tried+failed+breath', 'blow', 'is only tried'],
  ['strike+tried+failed+body', 'bump', 'is only tried'],
  ['strike+tried+failed', 'hit', 'is only tried'],
  ['"do"|"find"|"face"|"accept" * abstract', 'nothing', 'is a figure of speech'],
  ['use|touch|act+prose * abstract', 'nothing', 'is a figure of speech'],
  ['* * thing|none', 'as typed', 'can be shown'],
  [HARMLESS, 'as typed', 'can be acted without its object'],
  ['reflexive+!send+!strike+!consume * own', 'as typed', 'does it with its own body'],
  ['sensed * own', 'as typed', 'was read as something done with the body'],
  ['* !living own', 'as typed', 'does it to itself'],
  ['* !living', 'nothing', 'cannot be mimed by a thing'],
  ['"attack"|"defend"|"guard"|"protect"', 'as typed', 'can be done to a whole place'],
  ['* * abstract', 'nothing', 'is a figure of speech'],
  ['!reflexive+!change * missing', 'as typed', 'can be mimed'],
  ['prose', 'nothing', 'is told of, with nothing to show for it'],
  ['*', 'do', 'would be done to its own doer'],
]);

function stagingOf(
  { does, doers, objects, beat, facts }: Happening,
  verb: Verb,
): ReturnType<typeof stagingRule> {
  const event = factsOf(
    verb.kind,
    literally(does!),
    'by' in verb && verb.by,
    verb.reflexive && 'reflexive',
    verb.kind === 'change' && verb.by === 'become' && !beat.becomes && 'resultless',
    ...['setting-in', 'prose', 'sensed', 'tried', 'failed', '"grow"'].filter((fact) => facts.has(fact)),
  );
  const doer = doers.some((one) => is(one, 'living')) ? 'living' : doers.some(isStaged) ? 'thing' : 'none';
  const others = objects.filter((one) => !doers.includes(one));
  const kinds = {
    // Whoever is met is where the doer goes.
    thing: others.some(isStaged) || (verb.kind === 'go' && beat.to),
    missing: others.some(({ isConcrete }) => isConcrete),
    abstract: others.length,
    own: objects.length,
  };
  const object = Object.entries(kinds).find(([, fits]) => fits)?.[0] ?? 'none';
  return stagingRule(
    event,
    factsOf(doer, doer === 'none' && doers.length > 0 && 'unseen'),
    factsOf(object, others.some((one) => is(one, 'living')) && 'living'),
  );
}

/** Whether the clause goes on and on, and whether it does so at the same time as the last beat. */
function timingOf(
  { clause, facts, beat, doers }: Happening,
  { kind, family }: Verb,
  last?: DraftBeat,
): Pick<DraftBeat, 'ongoing' | 'together'> {
  const isStarting =
    clause.isBounded || clause.verb?.helpers.some(({ helper }) => helper === 'leads' || helper === 'tries');
  // "Is curled up" is how it stays.
  const isHeld =
    kind === 'pose' && facts.has('ed') && clause.verb!.helpers.some(({ auxiliary }) => auxiliary === 'be');
  const ongoing = (facts.has('ing') && !isStarting) || isHeld || undefined;
  if (!last || /^(then|after|before|cut)$/.test(clause.joint ?? '')) return { ongoing };
  if (clause.joint === 'while' || clause.joint === 'meanwhile') return { ongoing, together: true };
  if (!ongoing || last.ongoing) return { ongoing, together: ongoing };
  // "She leaves, waving" says how, but "he kicks it, breaking a vase" says what follows.
  const isOnward = kind === 'go' && VERBS.get(last.does)!.kind === 'go' && last.who.includes(doers[0]!);
  const isManner = /^(act|go|pose|use)$/.test(kind) && family !== 'upsets' && !beat.to && !isOnward;
  return facts.has('finite') ? { ongoing } : isManner ? { ongoing, together: true } : {};
}

/** "He took a nap. While he slept…" is one sleep. */
const repeats = ({ who, does, to }: DraftBeat, last?: DraftBeat): boolean =>
  VERBS.get(does)!.kind === 'pose' &&
  !to &&
  last?.who[0] === who[0] &&
  VERBS.get(last?.does ?? '') === VERBS.get(does);

/** "Speeds up" and "slows down" carry on with whatever the doer last did. */
function takeChangeOfPace(happening: Happening, { scenes }: Story): void {
  const { facts, doers, beat, objects } = happening;
  const pace = facts.has('"speed_up"') ? 'fast' : facts.has('"slow_down"') ? 'slow' : undefined;
  const own = scenes.current.beats.filter(({ who }) => who.includes(doers[0]!));
  // "Starts again".
  if (facts.has('"start"') && happening.isNear && objects.length === 0 && own[0])
    Object.assign(happening, { does: own[0].does, isNear: false, objects: [own[0].what ?? []].flat() });
  if (!pace) return;
  const last = own.at(-1);
  const goesOn = last && /^(go|ride|shift)$/.test(VERBS.get(last.does)!.kind);
  happening.does = goesOn ? last.does : 'go';
  if (goesOn && last.what) objects.push(last.what as Referent);
  beat.pace = pace;
}

/** Turns a clause that has been read into its beats: one for each thing that it is done to. */
export function addBeats(happening: Happening, story: Story): void {
  const { scenes, ledger, draft } = story;
  const { beats } = scenes.current;
  if (
    happening.facts.has('"rain"') ||
    happening.does === 'snow' ||
    (happening.subjects.length > 0 && !happening.subjects.some(isStaged))
  )
    rare.substances().takeSubstance(happening, story);
  takeChangeOfPace(happening, story);
  if (![...happening.doers, ...happening.objects].every(isStaged))
    rare.props().takeLabelledBoxes(happening, story);
  const verb = VERBS.get(happening.does!)!;
  fillIn(happening, verb, story);
  const { clause, beat, terms, credits, doers, objects } = happening;
  if (happening.facts.has('ed')) story.pastEvents++;
  const verdict = stagingOf(happening, verb)!;
  story.trace(clause, { ...verdict, result: `staged: ${verdict.result}` });
  if (verdict.result === 'nothing') return;

  const does = verdict.result === 'as typed' ? happening.does! : verdict.result;
  const who = doers.filter(isStaged);
  const things = objects.filter((one) => isStaged(one) && !doers.includes(one));
  const { ongoing, together } = timingOf(happening, verb, beats.at(-1));
  const made = (things.length > 0 ? things : [undefined]).map((what, turn): DraftBeat => ({
    ...beat,
    who,
    does,
    what,
    ongoing,
    together: turn > 0 ? ongoing : together,
    words: clause,
  }));
  if (repeats(made[0]!, beats.at(-1)))
    return terms.forEach((term) => ledger.credit(term, 'does', beats.at(-1)));
  // "Two hold it while the other climbs" leaves one to hold it.
  const last = beats.at(-1);
  if (together && last && clause.subjects[0]?.head?.pronoun === 'other')
    last.who = last.who.flatMap((one) => one.individuals ?? one).filter((one) => !who.includes(one as never));
  // "She sleeps after she eats", "he catches a ball thrown by a girl".
  const isEarlier =
    clause.joint === 'after' || (clause.borrows && !clause.joint && happening.facts.has('passive'));
  const at = isEarlier ? Math.min(story.lastBeatAt, beats.length) : beats.length;
  story.lastBeatAt = at;
  if (!made.every((each, turn) => scenes.add(each, at + turn)) || verdict.result === 'do') return;

  const wrecks = verb.kind === 'strike' && verb.leaves === 'break' && does === happening.does;
  for (const one of things.length > 0 || !verb.reflexive ? things : who) {
    one.isWrecked ||= wrecks;
    one.isSwitched ||= verb.kind === 'switch';
  }
  for (const each of made) for (const term of terms) ledger.credit(term, 'does', each);
  for (const [term, gives] of credits) ledger.credit(term, gives, made[0]);
  if (happening.isNear) draft.notes.push({ kind: 'gesture', verb: typed(story.prompt, terms[0]!) });
}
