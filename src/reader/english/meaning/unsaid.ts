import type { Verb } from '../../../library/verbs/verb.ts';
import type { Where } from '../../../screenplay/terms.ts';
import { isStaged } from '../../draft/draft.ts';
import { factsOf, firstOf } from '../../rules.ts';
import type { Tagged } from '../grammar/tag.ts';
import { lexicon } from '../words/look-up.ts';
import { factsOfReferent, is, type Referent } from './cast.ts';
import { implied, needed } from './dress.ts';
import type { Happening } from './happening.ts';
import type { Story } from './story.ts';
import { listedIn, ruleOf } from '../words/dictionary.ts';
import { rare } from './rare.ts';

const MOVES = /^(go|ride|chase|send|put|give|shift|strike|take)$/;

const STEPS = '"jump"|"hop"|"leap"|"climb"|"step"|"fall"|"tumble"|"slide"|"slip"|"land"|"dive"|"get"';

/** The particles that do not lead where they seem to. Slots: the verb, and the particle's direction. */
const wayRule = firstOf<Where | undefined>([
  ['!go out-of', undefined, 'only strengthens the verb'],
  [`${STEPS} off`, 'off', 'leaves what it is on'],
  [`${STEPS} onto`, 'onto', 'gets on something'],
  ['go|ride off', 'away', '"runs off"'],
  ['go|ride onto', 'across', '"walks on"'],
]);

/** Takes in the particles and adverbs: "away", "slowly", "angrily". */
function takeManner({ clause, particles, beat, credits, facts }: Happening, { kind }: Verb): void {
  const particle = particles.findLast(({ direction }) => direction !== 'back') ?? particles[0];
  const way = (
    wayRule(facts, factsOf(particle?.direction?.replace(' ', '-'))) ?? { result: particle?.direction }
  ).result;
  if (way && MOVES.test(kind) && !beat.to && (!beat.where || way === 'away')) beat.where = way;
  for (const adverb of [...clause.extras, ...(clause.verb?.helpers ?? [])]) {
    for (const field of ['pace', 'feels'] as const) {
      if (!adverb[field]) continue;
      Object.assign(beat, { [field]: adverb[field] });
      credits.push([adverb, field]);
    }
  }
}

/** The box of "climbs in", the bowl of "adds milk". */
function takeContainer(
  { beat, named, parts, particles, does, objects }: Happening,
  verb: Verb,
  { cast, scenes, last }: Story,
): void {
  // "Enters a shop" says where.
  if (
    beat.to ||
    beat.from ||
    parts.some(({ link }) =>
      link ? !link.via && !(link.link === 'with' && verb.kind === 'touch') : verb.kind === 'go',
    )
  )
    return;
  if (does === 'cover' || does === 'hang up') return;
  // What follows a pastime has nothing to do with its props.
  if (verb.kind === 'put' && !beat.where && scenes.current.beats[0]?.ongoing) return;
  // Whoever has leapt out of the water dives back into that.
  if (scenes.current.beats.some(({ where, from }) => where === 'out of' && !from)) return;
  if (particles.some(({ text }) => text === 'outside') && !cast.recent.some((one) => is(one, 'building')))
    return;
  const things = cast.recent.filter(
    (one) =>
      (isStaged(one) || one.isConcrete) &&
      !named.includes(one) &&
      !is(one, 'living') &&
      scenes.current.cast.has(one),
  );
  // "A camel kneels, and a rider climbs on".
  const mount = cast.subjects.find((one) => is(one, 'rideable') && !named.includes(one));
  if (!things[0] && verb.kind === 'go' && beat.where === 'onto') beat.to = mount;
  if (!isStaged(things[0])) return;
  const entered = scenes.current.beats.findLast(
    ({ who, where }) => who.includes(named[0]!) && where === 'into',
  )?.to;
  const isLeaving = (beat.where ?? verb.where) === 'out of';
  const container =
    things.find((one) => isLeaving && (one === entered || one.member.thing === 'egg')) ??
    things.find((one) => isLeaving && is(one, 'vehicle') && cast.subjects.includes(one)) ??
    // "Pushes a boat into the pond, and climbs in".
    things.find(
      (one) => one === cast.object && is(one, 'hollow') && verb.kind === 'go' && last?.facts.has('shift'),
    ) ??
    // What goes on top after the syrup goes on the pancake, and not on the bottle.
    things.find((one) => last?.facts.has('emit') && one === last.beat.to) ??
    things.find((one) => beat.where === 'onto' && cast.subjects.includes(one)) ??
    things.find((one) => beat.where === 'through' && one.isSwitched) ??
    things.find(
      (one) =>
        one === cast.object && (one.member.thing === 'hole' || (is(one, 'hollow') && verb.kind !== 'go')),
    ) ??
    things.find(
      (one) => is(one, 'hollow') || is(one, 'building') || (isLeaving && /hat$/.test(one.member.thing ?? '')),
    ) ??
    things.find((one) => one === cast.object) ??
    things[0];
  if (verb.kind === 'touch' && particles.some(({ direction }) => direction === 'into')) beat.to = container;
  const path =
    beat.where ?? (verb.kind === 'put' || (verb.kind === 'go' && !verb.gait) ? verb.where : undefined);
  // A suitcase that is packed, or a seed that is planted, has a place of its own to go.
  const needsNone =
    verb.kind === 'put' &&
    !beat.where &&
    (verb.goal
      ? !/^(hole|potted plant)$/.test(container.member.thing!)
      : (/^(pack|load|stuff)$/.test(does!) && is(objects[0], 'hollow')) ||
        /^(stack|pile|fasten)$/.test(does!));
  // Whoever "walks in" does not walk into the cake.
  const isTooSmall =
    verb.kind === 'go' &&
    path === 'into' &&
    is(named[0], 'person') &&
    ![
      ...(/^(walk|run|rush|come|hurry|go)$/.test(does!) ? [] : ['hollow']),
      'large',
      'furniture',
      'vehicle',
    ].some((trait) => is(container, trait)) &&
    container.member.thing !== 'door';
  // Nor is a brush dipped in a ladder.
  const isSolid =
    verb.kind === 'put' &&
    !beat.where &&
    path === 'into' &&
    (is(container, 'large') || is(container, 'furniture') || container.member.thing === 'ladder') &&
    !is(container, 'hollow');
  if ((path === 'into' || path === 'onto' || path === 'through') && !needsNone && !isTooSmall && !isSolid)
    beat.to = container;
  // What has only been looked at or aimed at holds nothing.
  const canHold =
    is(container, 'hollow') ||
    is(container, 'building') ||
    scenes.current.beats.some(
      ({ who, what, to, where }) =>
        who.includes(container) ||
        (what === container && !is(named[0], 'person') && !is(container, 'wearable')) ||
        (to === container && (where === 'into' || where === 'under')),
    );
  if (
    path === 'out of' &&
    verb.kind === 'go' &&
    canHold &&
    !(is(named[0], 'large') && !is(named[0], 'vehicle'))
  )
    beat.from = container;
  // Passengers get off a bus by its door.
  if (
    (beat.where ?? verb.where) === 'off' &&
    verb.kind === 'go' &&
    is(container, 'vehicle') &&
    is(container, 'large')
  )
    Object.assign(beat, { from: container, where: 'out of' });
}

/** The ball of "scores a goal", and the tool of "uses a hammer to break it". */
function takeLastHandled(
  { beat, objects, facts, doers, does, terms, clause }: Happening,
  verb: Verb,
  { cast, last }: Story,
): void {
  if (facts.has('infinitive') && last?.facts.has('"use"'))
    beat.with ??= last.named.find((one) => isStaged(one) && !last.doers.includes(one));
  const { object } = cast;
  // "A suitcase for him to carry", "a nut, which a bird grabs".
  const isHandled =
    /^(send|catch)$/.test(verb.kind) ||
    ((facts.has('infinitive') || (clause.joint === 'who' && !clause.borrows)) &&
      /^(take|consume)$/.test(verb.kind) &&
      (does !== 'drink' || is(object, 'hollow')));
  if (objects.length > 0 || verb.reflexive || terms[0]?.prop) return;
  // "Picks an apple and takes a bite".
  const isEaten =
    /^(eat|bite|chew|swallow|nibble|munch)$/.test(does!) && (is(object, 'food') || does === 'bite');
  const isRead = does === 'read' && /book|paper|envelope|map/.test(object?.member.thing ?? '');
  const gear =
    verb.kind === 'send' &&
    cast.all.find((one) => one.isGear && one.owner === doers[0] && /ball$/.test(one.member.thing!));
  if (
    (isHandled || isEaten || isRead) &&
    isStaged(object) &&
    object !== beat.to &&
    !is(object, 'living') &&
    !(object.isGear && does === 'shoot')
  )
    objects.push(object);
  else if (gear) objects.push(gear);
  else if (does === 'chase' && is(object, 'living') && !doers.includes(object!)) objects.push(object!);
  else if (does === 'pounce' && !doers.includes(object!) && (!cast.isPlace || is(object, 'living')))
    beat.to ??= object;
}

/** "Playing tennis" needs a racket. */
function takeProp({ terms: [term], doers, objects, beat, named }: Happening, verb: Verb, story: Story): void {
  const thing = term?.prop && lexicon().lookUp(term.prop.split(' '))?.thing;
  if (!thing || objects.length > 0 || !doers.some((one) => is(one, 'living'))) return;
  const prop = needed(thing, term, story);
  prop.owner ??= doers[0];
  if (beat.with === prop) beat.with = undefined;
  if (verb.kind !== 'pose') objects.push(prop);
  else if (!named.includes(prop))
    Object.assign(beat, { to: prop, where: is(prop, 'hollow') ? 'into' : 'onto' });
}

/** What is topped or stirred after it has been poured is in its new vessel. */
function takeFilled({ clause, objects, facts }: Happening, _: Verb, { last }: Story): void {
  const vessel = last?.beat.to as Referent | undefined;
  const isIt = clause.parts.some(({ link, nouns }) => !link && nouns[0]?.head?.is === 'pronoun');
  const isSeasoned = ['"garnish"', '"top"', '"stir"', '"drink"', '"sip"', 'give'].some((fact) =>
    facts.has(fact),
  );
  if (last?.does === 'pour' && is(vessel, 'hollow') && isIt && isSeasoned)
    objects.splice(0, objects.length, vessel!);
}

/** "Combs a man's hair, and then cuts it". */
function takeLastPart({ clause, objects, beat }: Happening, { kind }: Verb, { last }: Story): void {
  const isIt = clause.parts.some(
    ({ link, nouns: [noun] }) => !link && (noun?.head?.pronoun === 'it' || noun?.head?.base === 'end'),
  );
  // "Washes his face, and dries it" is no more about the tap.
  const isOfPart =
    !objects.some(isStaged) || (kind === 'use' && last?.objects.every((one) => is(one, 'living')));
  if (!isIt || !isOfPart || !last?.beat.part) return;
  objects.splice(0, Infinity, ...last.objects);
  beat.part = last.beat.part;
}

/** "Brushes the dirt from a jug" is done to the jug. */
function takeSoiled(happening: Happening, { kind }: Verb, { scenes }: Story): void {
  const { objects, beat } = happening;
  const [dirt] = objects;
  if (
    kind !== 'use' ||
    !dirt ||
    !beat.from ||
    is(beat.from, 'living') ||
    !listedIn('soil', (dirt.noun as Tagged).base)
  )
    return;
  scenes.current.cast.delete(dirt);
  happening.objects = [beat.from as Referent];
  beat.from = beat.where = undefined;
}

/** What a change leaves, where its verb and its thing say so between them. */
function takeUsualResult(happening: Happening, { kind }: Verb): void {
  // Asking about any verb would fetch the page of each that was not typed.
  if (kind !== 'change' && !/^(crumple|wake)$/.test(happening.does!)) return;
  const { facts, beat, subjects, objects } = happening;
  const one = objects[0] ?? subjects[0];
  const verdict = ruleOf(
    'result',
    facts,
    factsOfReferent(one)
      .add(one?.member.finish ? 'sculpted' : 'plain')
      .add(objects[0] ? 'object' : 'doer'),
  );
  if (!verdict || (beat.becomes && beat.becomes.thing !== 'ball')) return;
  const [does, field, value = one!.member.thing] = verdict.result.split(', ');
  Object.assign(happening, { does }).beat.becomes = { [field!]: value };
}

function takePart(happening: Happening, verb: Verb, story: Story): void {
  const { parts, named, does } = happening;
  const isOfABody = parts.some(({ nouns }) => nouns.some(({ head }) => listedIn('body', head?.base)));
  if (isOfABody || does === 'apply' || named.some(({ wearers }) => wearers))
    rare.body().takeBodyPart(happening, verb, story);
}

/** Tea is poured into something. */
function takeCup({ does, objects: [pot], beat, terms }: Happening, _: Verb, story: Story): void {
  const isDrink =
    (pot?.noun as Tagged | undefined)?.kind === 'drink' && isStaged(pot) && !pot.called.has('water');
  if (does !== 'pour' || !isDrink || (beat.to && !is(beat.to, 'living'))) return;
  const cup = story.cast.recent.find((one) => one !== pot && is(one, 'hollow'));
  Object.assign(beat, { to: cup ?? implied('cup', terms[0]!, 'synonym', story), where: 'into' });
}

/** "They hug" and "two people exchange a book" need one to do it to the other. */
function pairOff(happening: Happening, verb: Verb, { cast }: Story): void {
  const { kind } = verb;
  const isMeeting = kind === 'touch' || (kind === 'strike' && verb.by === 'body' && !happening.beat.to);
  const { doers, objects, beat, parts, facts } = happening;
  const isMutual = parts.some(({ nouns }) => nouns[0]?.head?.pronoun === 'each other');
  const needsOther =
    (kind === 'give' && !beat.to) ||
    (objects.length === 0 && (isMeeting || [...facts].some((fact) => fact.endsWith('_tag"'))));
  // A crowd can fight or talk among itself.
  const isCrowd = (kind === 'act' || kind === 'words') && doers.length === 1;
  if (!needsOther && (!isMutual || isCrowd)) return;
  const pair = doers.length === 1 && doers[0]!.member.count === 2 ? cast.split(doers[0]!) : doers;
  // In a game of tag, all the rest run after the last.
  if (pair.length < 2 || (pair.length > 2 && kind !== 'chase')) return;
  happening.doers = pair.slice(0, -1);
  const isToward = parts.some(({ link }) => link?.link === 'to');
  if (kind === 'give' || kind === 'words' || kind === 'go' || isToward || objects.length > 0)
    beat.to = pair[1];
  else objects.push(pair.at(-1)!);
}

/** Riders of "horses" have one each. */
function shareOut({ doers, objects }: Happening, verb: Verb): void {
  if (verb.kind !== 'ride' && !(verb.kind === 'use' && verb.motion === 'read')) return;
  const count = doers.reduce((total, { member }) => total + (member.count ?? 1), 0);
  for (const one of objects) if (one.isPlural && !one.isCounted && count > 0) one.member.count = count;
}

/** Fills in what a clause leaves to its particles, or to common sense. */
export function fillIn(happening: Happening, verb: Verb, story: Story): void {
  for (const step of [
    takeManner,
    takeContainer,
    takeLastHandled,
    takeProp,
    takeCup,
    takeFilled,
    takeLastPart,
    takeSoiled,
    takeUsualResult,
    takePart,
    pairOff,
    shareOut,
  ])
    step(happening, verb, story);
}
