import { WORLD_FACTS } from '../../../library/generated/facts.ts';
import { VERBS } from '../../../library/verbs/index.ts';
import { listOf } from '../../../library/vocabulary/lists.ts';
import { PASTIMES, PASTIMES_FOR_TWO } from '../../../library/vocabulary/pastimes.ts';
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

const needsLimbs = (one: Entity): boolean => !is(one, 'person') && !is(one, 'creature');

/** A routine needs one. */
const hasFloor = ({ set }: DraftScene): boolean =>
  /^(land|indoor)$/.test(WORLD_FACTS[set.world ?? '']?.setting ?? 'land');

function giveLimbs({ who }: DraftBeat): void {
  for (const { member } of who.filter(needsLimbs))
    if (!member.has?.includes(ALIVE)) member.has = [...(member.has ?? []), ALIVE];
}

/** Takes off the stage whatever is named after `from` and has no part in a beat. Its words are then reported. */
function clearAfter(from: number, scene: DraftScene): void {
  const needed = new Set(scene.beats.flatMap(entitiesIn));
  for (const one of scene.cast) if (!needed.has(one) && one.words.start >= from) scene.cast.delete(one);
  scene.start = scene.start.filter(({ who, what }) => scene.cast.has(who) && (!what || scene.cast.has(what)));
}

/** Makes a beat the pastime that its words name, if they name one. */
function recast(beat: DraftBeat, words: Span, { prompt, scenes, ledger }: Story): boolean {
  const said = prompt.slice(words.start, words.end).toLowerCase().replace(/\s/g, ' ');
  const rows = beat.who.length === 2 ? [...PASTIMES_FOR_TWO, ...PASTIMES] : PASTIMES;
  const [pattern, does, world] = rows.find(([each]) => each.test(said)) ?? [];
  // A beast does yoga on its own four legs.
  if (!pattern || (does === 'do yoga' && beat.who.every((one) => is(one, 'living')))) return false;
  const scene = scenes.current;
  giveLimbs(beat);
  if (does) {
    Object.assign(beat, { does, what: undefined, to: undefined, with: undefined, where: undefined });
    clearAfter(words.start, scene);
  }
  const named = new RegExp(`(${pattern.source})\\w*`).exec(said)!;
  ledger.credit({ start: words.start, end: words.start + named.index + named[0].length }, 'does', beat);
  if (!scenes.located || !hasFloor(scene)) scene.set.world = world ?? scene.set.world;
  return true;
}

/** The clause of "a cow jumping rope, skipping faster and faster" that says what the cow does. */
function captionIn({ scenes, prompt }: Story): [DraftBeat, Span] | undefined {
  const { beats, cast } = scenes.current;
  const [main] = beats;
  if (!main?.ongoing || main.who.length === 0 || main.who.length > 2 || scenes.all.length > 1)
    return undefined;
  const start = Math.max(...main.who.map(({ words }) => words.end));
  const [sentence, clause] = /^(\s*\w+[\s-]*\w*ing\b[^,.!?]*)[^.!?]*/i.exec(prompt.slice(start)) ?? [];
  if (!sentence || !clause || /\b(then|but|until|before|after)\b/i.test(sentence)) return undefined;
  if (beats.some(({ words }) => words.start > start + sentence.length)) return undefined;
  // In "a zebra and a toaster playing baseball" both play.
  const [first, second] = cast;
  const isJoined = first && second && /^\s*and\s*$/i.test(prompt.slice(first.words.end, second.words.start));
  if (isJoined && isStaged(first) && main.who[0] === second && GAMES.test(main.does))
    main.who = [first, second];
  return [main, { start: start + clause.search(/\S/), end: start + clause.length }];
}

/**
 * An animal or a thing at a person's pastime is given the limbs for it. What follows a caption's comma only says
 * the same again, and acted out by itself it would stop the pastime.
 */
export function takePastime(story: Story): void {
  const scene = story.scenes.current;
  const [main, words] = captionIn(story) ?? [];
  for (const beat of story.scenes.all.flatMap(({ beats }) => beats))
    if (GAMES.test(beat.does) || PURSUITS.includes(beat.does)) giveLimbs(beat);
  if (!main || !words || main.who.some((one) => is(one, 'person'))) return;
  const isHybrid = main.who.some(({ member }) => member.has?.some((part) => part !== ALIVE));
  // To pass a ball to somebody is more than to practise with it.
  const isRecast = !isHybrid && !is(main.to, 'living') && recast(main, words, story);
  const { does } = main;
  const hasRoutine = isRecast || GAMES.test(does) || PURSUITS.includes(does);
  const isStunt = STUNTS.includes(does) || VERBS.get(does)!.kind === 'ride';
  if (!hasRoutine && !isStunt && !main.who.every(({ member }) => member.has?.includes(ALIVE))) return;

  const asides = scene.beats.filter((beat) => beat.words.start >= words.end && !beat.text);
  main.feels ??= asides.map((beat) => beat.feels ?? VERBS.get(beat.does)!.feels).find(Boolean);
  scene.beats = scene.beats.filter((beat) => !asides.includes(beat));
  if (asides.length > 0) clearAfter(words.end, scene);
  if (hasRoutine && !isStunt && !hasFloor(scene)) scene.set.world = 'beach';
}
