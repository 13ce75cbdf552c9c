import { WORLD_FACTS } from '../../../library/generated/facts.ts';
import { VERBS } from '../../../library/verbs/index.ts';
import { listOf } from '../../../library/vocabulary/lists.ts';
import { PASTIMES, PASTIMES_FOR_TWO, type Pastime } from '../../../library/vocabulary/pastimes.ts';
import { entitiesIn, isStaged, type DraftBeat, type DraftScene, type Entity } from '../../draft/draft.ts';
import type { Span } from '../../span.ts';
import { is } from './cast.ts';
import type { Story } from './story.ts';

const ALIVE = 'face and limbs';

/** Games and exercises that take two hands and two legs, by how their verbs begin, and then the others. */
const GAMES = /^(play|do) (?!yoga)/;
const PURSUITS = listOf('lift_weights jump_rope hula_hoop knit waltz arm_wrestle');
/** These an animal does as it is. */
const STUNTS = listOf('breakdance do_yoga dance');
/** Its first clause, and then the rest of its sentence. */
const CAPTION = /^(\s*\w+[\s-]*\w*ing\b[^,.!?]*)[^.!?]*/i;
/** Gear names no pastime when it only says where somebody is, or when they are not busy with it. */
const WHEREABOUTS =
  / (behind|beside|near|by|past|above|below|next to|in front of|(to|on) the (left|right) of|towards?|away from) .*/;
const AT_REST =
  /^(sleeping|napping|lying|resting|sitting|standing|waiting|hiding|holding|carrying|wearing|looking)\b/;
const WINTER_SPORTS = listOf('ski snowboard sled');
const SOCIABLE =
  /^(shake hands|hold hands|high.five|take a selfie|celebrate|toast|stroll|jog|hike|wrestle|arm wrestle|write|hug|kiss)$/;

const needsLimbs = (one: Entity): boolean => !is(one, 'person') && !is(one, 'creature');

/** A routine needs one. */
const hasFloor = ({ set }: DraftScene): boolean =>
  /^(land|indoor)$/.test(WORLD_FACTS[set.world ?? '']?.setting ?? 'land');

function giveLimbs({ who }: { who: Entity[] }): void {
  for (const { member } of who.filter(needsLimbs))
    if (!member.has?.includes(ALIVE)) member.has = [...(member.has ?? []), ALIVE];
}

/** Takes off the stage whatever is named after `from` and has no part in a beat. Its words are then reported. */
function clearAfter(from: number, scene: DraftScene): void {
  const needed = new Set(scene.beats.flatMap(entitiesIn));
  for (const one of scene.cast) if (!needed.has(one) && one.words.start >= from) scene.cast.delete(one);
  scene.start = scene.start.filter(({ who, what }) => scene.cast.has(who) && (!what || scene.cast.has(what)));
}

/** Who a caption is about, and the clause that says what they do: "a cow jumping rope, skipping faster and faster". */
interface Caption {
  who: Entity[];
  words: Span;
  said: string;
}

const figuresIn = (who: readonly Entity[]): number =>
  who.reduce((sum, { member }) => sum + (member.count ?? 1), 0);

function captionIn({ scenes, prompt }: Story): Caption | undefined {
  const { beats, cast } = scenes.current;
  const [first, second] = cast;
  if (!isStaged(first) || scenes.all.length > 1) return undefined;
  const isJoined = isStaged(second) && /^\s*and\s*$/i.test(prompt.slice(first.words.end, second.words.start));
  const doers = beats[0]?.ongoing && beats[0].who.length > 0 ? beats[0].who : [first];
  const who = isJoined && doers.every((one) => one === first || one === second) ? [first, second] : doers;
  // In "a monkey DJing" the verb may have been taken for more of the noun.
  const ends = (['words', 'noun'] as const).map((span) => Math.max(...who.map((one) => one[span].end)));
  const start = ends.find((end) => CAPTION.test(prompt.slice(end))) ?? prompt.length;
  const [sentence, clause] = CAPTION.exec(prompt.slice(start)) ?? [];
  if (!sentence || !clause || /\b(then|but|until)\b|^[^,]*\b(before|after)\b/i.test(sentence))
    return undefined;
  if (who.length > 2 || beats.some(({ words }) => words.start > start + sentence.length)) return undefined;
  const words = { start: start + clause.search(/\S/), end: start + clause.length };
  const said = clause
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^(is|are) /, '');
  return { who, words, said };
}

function pastimeIn({ who, said }: Caption): Pastime | undefined {
  const rows = figuresIn(who) === 2 ? [...PASTIMES_FOR_TWO, ...PASTIMES] : PASTIMES;
  const isWild = who.every((one) => is(one, 'living'));
  const doing = AT_REST.test(said) ? '' : said.replace(WHEREABOUTS, '');
  return rows.find(
    ([words, staging]) =>
      words.test(doing) && !(staging.isForThings && isWild) && !(staging.with && figuresIn(who) > 2),
  );
}

/** The thing that a pastime is had with: the one that the words name, or else one more. */
function gearFor(thing: string, { who, words }: Caption, { scenes, cast }: Story): Entity {
  const named = [...scenes.current.cast].find((one) => one.member.thing === thing && !who.includes(one));
  if (named) delete named.member.count;
  const gear =
    named ??
    cast.add({ member: { thing }, match: 'synonym', words, noun: words, called: new Set(), isPlural: false });
  scenes.current.cast.add(gear);
  return gear;
}

/** Makes a caption's clause one beat: the pastime that it names. */
function recast(caption: Caption, [pattern, staging, world]: Pastime, story: Story): DraftBeat | undefined {
  const { who, words, said } = caption;
  const { scenes, ledger, prompt } = story;
  const scene = scenes.current;
  const { does, where } = staging;
  if (does) {
    const gear = staging.with === undefined ? undefined : gearFor(staging.with, caption, story);
    const beat = { who, does, with: gear, where, ongoing: true, feels: scene.beats[0]?.feels, words };
    scene.beats = [beat, ...scene.beats.filter((each) => each.words.start >= words.end)];
    scene.start = scene.start.filter((placement) => !who.includes(placement.who));
    clearAfter(words.start, scene);
  }
  const [beat] = scene.beats;
  if (!beat) return undefined;
  giveLimbs(beat);
  const named = new RegExp(`(${pattern.source})\\w*`).exec(said)!;
  // The prompt may be spaced otherwise, so the words are counted back from the clause's end.
  const wordsAfter = said.slice(named.index + named[0].length).split(' ').length - 1;
  const end = prompt.slice(0, words.end).search(new RegExp(`(\\s+\\S+){${wordsAfter}}\\s*$`));
  ledger.credit({ start: words.start, end }, 'does', beat);
  // The "bar" that is vaulted after the comma is no place to be.
  const isLocated =
    scenes.located &&
    hasFloor(scene) &&
    /\b(in|at|on|through|across)\s+(an?|the)\b/i.test(prompt.slice(0, words.end));
  if (world && !isLocated && world !== scene.set.world) {
    scene.set.world = world;
    ledger.credits.splice(0, Infinity, ...ledger.credits.filter(({ gives }) => gives !== 'world'));
  }
  return beat;
}

/** Whether lifeless things are said to do what only somebody could. */
const isPlayacted = ({ who, does, what }: DraftBeat): boolean =>
  who.every((one) => !is(one, 'living') && !is(one, 'vehicle') && !is(one, 'building')) &&
  (SOCIABLE.test(does) ||
    (who.length === 2 && what !== undefined && /^(use|give)$/.test(VERBS.get(does)!.kind)));

/**
 * An animal or a thing at a person's pastime is given the limbs for it. What follows a caption's comma only says
 * the same again, and acted out by itself it would stop the pastime.
 */
export function takePastime(story: Story): void {
  const scene = story.scenes.current;
  const caption = captionIn(story);
  const [first] = scene.beats;
  // In "a zebra and a toaster playing baseball" both play.
  if (caption && first?.who[0] === caption.who[1] && GAMES.test(first?.does ?? '')) first!.who = caption.who;
  for (const beat of story.scenes.all.flatMap(({ beats }) => beats))
    if (GAMES.test(beat.does) || PURSUITS.includes(beat.does)) giveLimbs(beat);
  if (!caption || caption.who.some((one) => is(one, 'person'))) return;
  const isHybrid = caption.who.some(({ member }) => member.has?.some((part) => part !== ALIVE));
  // To pass a ball to somebody is more than to practise with it.
  const pastime =
    isHybrid || is(first?.to, 'living') || /["“]/.test(caption.said) ? undefined : pastimeIn(caption);
  const main = pastime ? recast(caption, pastime, story) : first;
  if (!main?.ongoing || main.who.length === 0) return;
  if (isPlayacted(main)) giveLimbs(main);
  // Two who shake hands are a doer and its object.
  if (main.who[0]!.member.has?.includes(ALIVE) && main.what === caption.who[1]) giveLimbs(caption);
  const { does } = main;
  const hasRoutine = pastime !== undefined || GAMES.test(does) || PURSUITS.includes(does);
  const isStunt = STUNTS.includes(does) || VERBS.get(does)!.kind === 'ride';
  const isAlive = main.who.every(({ member }) => member.has?.includes(ALIVE));
  if (!hasRoutine && !isStunt && !isAlive) return;

  const isSpoken = ({ text }: DraftBeat): boolean => Boolean(text) && /["“]/.test(story.prompt);
  const asides = scene.beats.filter(
    (beat) => beat !== main && beat.words.start >= caption.words.end && !isSpoken(beat),
  );
  main.feels ??= asides.map((beat) => beat.feels ?? VERBS.get(beat.does)!.feels).find(Boolean);
  scene.beats = scene.beats.filter((beat) => !asides.includes(beat));
  if (asides.length > 0 || pastime) clearAfter(caption.words.end, scene);
  if (hasRoutine && !isStunt && does !== 'dive' && !hasFloor(scene)) scene.set.world = 'beach';
  if (!pastime && WINTER_SPORTS.includes(does) && /^(mountains|)$/.test(story.scenes.located ?? ''))
    scene.set.world = 'snow';
  // A thing with a face is hard enough to name by daylight.
  if ((isAlive || scene.set.world === 'snow') && scene.set.world !== 'campsite') scene.set.hour ??= 'day';
}
