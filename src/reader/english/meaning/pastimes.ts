import { WORLD_FACTS } from '../../../library/generated/facts.ts';
import { VERBS } from '../../../library/verbs/index.ts';
import { listOf } from '../../../library/vocabulary/lists.ts';
import { MACHINES, PASTIMES, VERB_CLASSES, type Pastime } from '../../../library/vocabulary/pastimes.ts';
import { isStaged, type DraftBeat, type DraftScene, type Entity } from '../../draft/draft.ts';
import { factsOf, slotOf } from '../../rules.ts';
import { spanOf, type Span } from '../../span.ts';
import { captionIn, isPadded, namesOf, type Caption } from './caption.ts';
import { is } from './cast.ts';
import { clear, gearFor, moveTo, overlaps } from './recasting.ts';
import type { Story } from './story.ts';

const ALIVE = 'face and limbs';

/** Games and exercises that take two hands and two legs, by how their verbs begin, and then the others. */
const GAMES = /^(play|do) (?!yoga)/;
const PURSUITS = listOf('lift_weights jump_rope hula_hoop knit waltz arm_wrestle');
/** These an animal does as it is. */
const STUNTS = listOf('breakdance do_yoga dance');
const WINTER_SPORTS = listOf('ski snowboard sled');
const SOCIABLE = listOf(
  'shake_hands hold_hands high-five high_five take_a_selfie celebrate toast stroll jog hike wrestle ' +
    'arm_wrestle write hug kiss',
);

const WORDINGS = PASTIMES.flatMap((pastime) =>
  pastime[0].split(', ').map((wording) => ({ pastime, wording, slots: wording.split(' ').map(slotOf) })),
);

const needsLimbs = (one: Entity): boolean => !is(one, 'person') && !is(one, 'creature');

/** A routine needs one. */
const hasFloor = ({ set }: DraftScene): boolean =>
  /^(land|indoor)$/.test(WORLD_FACTS[set.world ?? '']?.setting ?? 'land');

function giveLimbs({ who }: { who: Entity[] }): void {
  for (const { member } of who.filter(needsLimbs))
    if (!member.has?.includes(ALIVE)) member.has = [...(member.has ?? []), ALIVE];
}

const figuresIn = (who: readonly Entity[]): number =>
  who.reduce((sum, { member }) => sum + (member.count ?? 1), 0);

/** The pastime that a caption names, with the words after its verb that do so. */
function pastimeIn(caption: Caption, { cast, beats: [beat] }: DraftScene): [Pastime, Span[]] | undefined {
  const { who, complements } = caption;
  const verb = caption.verb.map(({ text }) => text).join('_');
  const meaning = beat && overlaps(beat.words, spanOf(caption.verb)) ? VERBS.get(beat.does) : undefined;
  const classes = Object.entries(VERB_CLASSES).filter(([, verbs]) => verbs.split(' ').includes(verb));
  const object = complements[0]!;
  const names = complements.flatMap(namesOf);
  const isShown = (word: Span): boolean => [...cast].some((one) => isStaged(one) && overlaps(one.noun, word));
  const isMachine = (one: Entity): boolean =>
    is(one, 'vehicle') || is(one, 'building') || listOf(MACHINES).includes(one.member.thing!);
  const facts = [
    factsOf(verb, ...classes.map(([name]) => name), meaning?.kind === 'change' ? meaning.by : meaning?.kind),
    factsOf(
      ...names.map(([name]) => name),
      ...complements.map(({ link }) => link),
      isPadded(object) && 'none',
      !object.words.some(isShown) && 'nothing',
    ),
    factsOf(
      who.some((one) => !is(one, 'living')) && 'things',
      figuresIn(who) === 2 && 'two',
      who.length === 1 && isMachine(who[0]!) && 'machine',
    ),
  ];
  const found = WORDINGS.find(
    ({ slots, pastime }) =>
      slots.every((fits, at) => fits(facts[at]!)) && !(pastime[1]?.with && figuresIn(who) > 2),
  );
  const wanted = found?.wording.split(' ')[1]?.split(/[|+]/) ?? [];
  return found && [found.pastime, names.flatMap(([name, words]) => (wanted.includes(name) ? words : []))];
}

/** Makes a caption's clause one beat: the pastime that it names. Whatever else the clause names stays on stage. */
function recast(
  caption: Caption,
  [, staging, world]: Pastime,
  names: Span[],
  story: Story,
): DraftBeat | undefined {
  const { who, start, end } = caption;
  const { scenes, ledger } = story;
  const scene = scenes.current;
  const { does, where } = staging!;
  if (does) {
    const gear = staging!.with === undefined ? undefined : gearFor(staging!.with, caption, story);
    const use = does === 'have fun' ? { with: gear } : { what: gear };
    const beat = {
      who,
      does,
      ...use,
      where,
      ongoing: true,
      feels: scene.beats[0]?.feels,
      words: { start, end },
    };
    scene.beats = [beat, ...scene.beats.filter((each) => each.words.start >= end)];
    scene.start = scene.start.filter((placement) => !who.includes(placement.who));
    for (const words of [{ start, end: caption.verb.at(-1)!.end }, ...names]) {
      clear(words, scene);
      ledger.credit(words, 'does', beat);
    }
  }
  const [beat] = scene.beats;
  if (!beat) return undefined;
  giveLimbs(beat);
  // The "bar" that is vaulted after the comma is no place to be.
  const isPlace = ({ link, words }: Caption['complements'][number]): boolean =>
    link !== undefined && words.length > 0 && !names.some((name) => overlaps(name, spanOf(words)));
  const isLocated = scenes.located && hasFloor(scene) && caption.complements.some(isPlace);
  if (world && !isLocated) moveTo(world, story);
  return beat;
}

/** Whether lifeless things are said to do what only somebody could. */
const isPlayacted = ({ who, does, what }: DraftBeat): boolean =>
  who.every((one) => !is(one, 'living') && !is(one, 'vehicle') && !is(one, 'building')) &&
  (SOCIABLE.includes(does) ||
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
  const isAimed = is(first?.to, 'living') && !caption.who.includes(first!.to!);
  const [row, names = []] = (!isHybrid && !isAimed && pastimeIn(caption, scene)) || [];
  const pastime = row?.[1] && row;
  const main = pastime ? recast(caption, pastime, names, story) : first;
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
  const later = scene.beats.filter((beat) => beat !== main && beat.words.start >= caption.end);
  const isAnothers = ({ who }: DraftBeat): boolean =>
    who.some((one) => is(one, 'living') && one.words.start >= caption.end && one.match !== 'stand-in');
  const asides = later.filter((beat) => !isSpoken(beat) && !isAnothers(beat));
  main.feels ??= asides.map((beat) => beat.feels ?? VERBS.get(beat.does)!.feels).find(Boolean);
  scene.beats = scene.beats.filter((beat) => !asides.includes(beat));
  if (asides.length > 0 || pastime) clear({ start: caption.end, end: Infinity }, scene);
  if (hasRoutine && !isStunt && does !== 'dive' && !hasFloor(scene)) scene.set.world = 'beach';
  if (!pastime && WINTER_SPORTS.includes(does) && /^(mountains|)$/.test(story.scenes.located ?? ''))
    scene.set.world = 'snow';
  // A thing with a face is hard enough to name by daylight.
  if ((isAlive || scene.set.world === 'snow') && scene.set.world !== 'campsite') scene.set.hour ??= 'day';
}
