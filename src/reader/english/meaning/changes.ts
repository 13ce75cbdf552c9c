import type { Beat } from '../../../script/script.ts';
import { isStaged } from '../../draft/draft.ts';
import type { NounPhrase } from '../grammar/phrases.ts';
import type { Tagged } from '../grammar/tag.ts';
import { traitsOf } from '../things.ts';
import { is, type Referent } from './cast.ts';
import { inContext } from './context.ts';
import type { Happening } from './happening.ts';
import { partIn } from './anatomy.ts';
import { appearanceIn, appearanceOf, describe, giveLook, lookIn, lookOf } from './looks.ts';
import { qualitiesIn } from './makeover-phrase.ts';
import { mentionOf, type Mention } from './mention.ts';
import type { Story } from './story.ts';
import { countOf } from './counts.ts';
import { isPlural } from '../grammar/classes.ts';

/** Qualities that are reached by a verb of their own: "from dim to bright". */
const VERBS_OF_QUALITIES = new Map(
  Object.entries({
    bright: 'light',
    brighter: 'light',
    lighter: 'light',
    light: 'light',
    on: 'light',
    dark: 'dim',
    darker: 'dim',
    dim: 'dim',
    faint: 'dim',
    night: 'dim',
    day: 'light',
    off: 'dim',
    invisible: 'vanish',
    visible: 'appear',
    bigger: 'grow',
    larger: 'grow',
    taller: 'grow',
    higher: 'grow',
    dizzy: 'wobble',
    wider: 'grow',
    longer: 'grow',
    long: 'grow',
    thick: 'grow',
    smaller: 'shrink',
    short: 'shrink',
    shorter: 'shrink',
    withered: 'wither',
    wilted: 'wither',
    rotten: 'wither',
    liquid: 'melt',
    melted: 'melt',
    open: 'open',
    closed: 'close',
    broken: 'break',
    flat: 'flatten',
    full: 'fill',
    empty: 'empty',
    lit: 'light',
    unlit: 'dim',
    inflated: 'inflate',
    deflated: 'deflate',
  }),
);

/** In a change, "short" and "clean" are looks too. */
const withLooks = (terms: readonly Tagged[]): Tagged[] =>
  terms.map((term) => ({ ...term, ...qualitiesIn([term]) }) as Tagged);

/** When it is the sky or the room that changes, the whole scene does. */
const OF_THE_SCENE: Record<string, string> = {
  light: 'brighten',
  dim: 'darken',
  white: 'brighten',
  black: 'darken',
};

/** How many a bare plural is, when one thing turns into it. */
const SWARM = 8;

const changing = ({ objects, subjects }: Happening): Referent[] =>
  (objects.length > 0 ? objects : subjects).filter(isStaged);

/** What "black" says of "her hair", when that is what changes. */
function featureLook(
  { clause, subjects }: Happening,
  terms: readonly Tagged[],
): ReturnType<typeof lookOf> | undefined {
  const feature = clause.subjects[0]?.head;
  return feature?.kind === 'body' && is(subjects[0], 'person') ? lookOf(feature, terms) : undefined;
}

function become({ beat, credits }: Happening, becomes: Beat['becomes'], terms: readonly Tagged[]): void {
  beat.becomes = { ...beat.becomes, ...becomes };
  for (const term of terms) credits.push([term, 'becomes']);
}

/** The colour that the sky has or takes, which is shown as a plain backdrop. Black and white are only its light. */
function skyColorIn(terms: readonly Tagged[], { clause }: Happening): Tagged | undefined {
  const head = clause.subjects[0]?.head;
  const isSky = head?.base === 'sky' || head?.kind === 'backdrop';
  return isSky ? terms.findLast(({ color }) => color && !OF_THE_SCENE[color]) : undefined;
}

function paintSky(word: Tagged, { terms }: Happening, { scenes, ledger }: Story): void {
  scenes.current.set.backdrop = word.color;
  for (const term of [word, ...terms]) ledger.credit(term, 'backdrop', scenes.current);
}

/** "From red": how the thing is before it changes. */
export function takeOrigin({ terms }: NounPhrase, happening: Happening, story: Story): void {
  const { ledger } = story;
  const [look, sky] = [featureLook(happening, terms), skyColorIn(terms, happening)];
  if (sky) return paintSky(sky, happening, story);
  for (const one of changing(happening)) {
    if (!look) describe(one, withLooks(terms), ledger);
    else if (giveLook(one, look)) for (const term of terms) ledger.credit(term, 'look', one);
  }
  const isOfTheScene = changing(happening).length === 0;
  for (const term of terms)
    if (VERBS_OF_QUALITIES.has(term.text) || isOfTheScene) happening.credits.push([term, 'does']);
}

/** A result that is a verb: "bright", "invisible". False if there is none. */
function takeState(terms: readonly Tagged[], happening: Happening): boolean {
  const isOfTheScene = changing(happening).length === 0;
  const stateOf = ({ text, color }: Tagged): string | undefined =>
    isOfTheScene ? OF_THE_SCENE[VERBS_OF_QUALITIES.get(text) ?? color ?? ''] : VERBS_OF_QUALITIES.get(text);
  const state = terms.findLast(stateOf);
  // "Bright red" is a colour.
  if (!state || (!isOfTheScene && terms.some(({ color }) => color))) return false;
  happening.does = stateOf(state);
  happening.credits.push([state, 'does']);
  return true;
}

/** What cannot be shown can still turn into what can, which then appears. */
function takeShape(
  { thing, terms, noun, match, phrase }: Mention,
  happening: Happening,
  { ledger }: Story,
): void {
  const unseen = happening.subjects[0]!;
  const member = { thing, ...appearanceOf(terms.filter((term) => term !== noun)) };
  Object.assign(unseen, { member, words: phrase, noun, match });
  ledger.credit(phrase, 'thing', unseen);
  happening.does = 'appear';
}

/** "Into a prince", "to green", "wings": what is different afterwards. */
export function takeResult(phrase: NounPhrase, happening: Happening, story: Story): void {
  const typed = mentionOf(phrase, story.trace);
  const meant = typed.noun && inContext(typed, { context: new Set(['result']) }, story);
  const mention = meant?.thing && typed.thing ? meant : typed;
  const { noun, terms } = mention;
  const sky = skyColorIn(terms, happening);
  if (sky) {
    story.scenes.cut(phrase.start);
    return paintSky(sky, happening, story);
  }
  // Whoever becomes a friend, or turns to stone, keeps their shape.
  const thing =
    (noun?.kind === 'kin' && mention.match === 'stand-in') ||
    (noun?.finish && !phrase.determiner && terms.length === 1)
      ? undefined
      : (mention.thing ?? (noun?.place === 'lake' ? 'pond' : noun?.base === 'water' ? 'puddle' : undefined));
  const [subject] = changing(happening);
  const [part, look] = [partIn(phrase), featureLook(happening, terms)];
  if (part && (!thing || happening.does === 'sprout'))
    return become(happening, { has: [...(happening.beat.becomes?.has ?? []), part.item] }, part.terms);
  if (look && Object.values(look).some(Boolean))
    return become(
      happening,
      { look: Object.fromEntries(Object.entries(look).filter(([, said]) => said)) },
      terms,
    );
  if (/^colou?r$/.test(noun?.base ?? '') && terms.length === 1)
    return become(happening, { color: 'multicoloured' }, terms);
  if (!thing && takeState(terms, happening)) return;
  if (thing && !subject && happening.subjects.length > 0 && happening.objects.length === 0)
    return takeShape(mention, happening, story);

  const age = !thing && is(subject, 'person') && terms.find((term) => term.age);
  if (age) return become(happening, { look: { age: age.age } }, [age]);

  const qualities = withLooks(terms.filter((term) => !(thing && term === noun)));
  const words = appearanceIn(qualities).map(([, term]) => term as Tagged);
  // "A wooden chair turns into a metal chair" is the same chair.
  const isSame =
    words.length > 0 &&
    (thing === subject?.member.thing ||
      noun?.kind === 'fitting' ||
      Boolean(noun && subject?.called.has(noun.base)));
  // It is the water that turns brown, or the face that turns red, and not the whole.
  const piece = happening.clause.subjects[0]?.head;
  const { color } = appearanceOf(qualities);
  const detail = /^(drink|contents)$/.test(piece?.kind ?? '') ? 'liquid' : piece?.base;
  if (
    color &&
    !thing &&
    piece &&
    story.ledger.wholes.has(piece.start) &&
    /^(body|fitting|detail|drink|contents)$/.test(piece.kind!) &&
    !/^(skin|fur|body)$/.test(detail!)
  )
    return become(happening, { details: [{ part: detail!, color }] }, [...words, piece]);
  if (words.length > 0)
    become(happening, appearanceOf(qualities), isSame ? [...words, noun!].filter(Boolean) : words);
  if (!thing || isSame || (thing === subject?.member.thing && !subject.member.finish)) return;
  become(happening, { thing }, [noun!]);
  // "Dissolves into petals".
  const count = countOf(terms, noun!) ?? (isPlural(noun!) ? SWARM : 1);
  if (count > 1 && !subject?.isPlural && !thing.endsWith('s'))
    become(happening, { count }, [
      ...terms.filter(({ number, group }) => number ?? group),
      ...mention.covers,
    ]);
  for (const term of traitsOf(thing).has('person') ? qualities : []) {
    const said = { ...lookIn(term, thing), ...(term.gender && { gender: term.gender }) };
    if (Object.keys(said).length > 0)
      become(happening, { look: { ...happening.beat.becomes!.look, ...said } }, [term]);
  }
  story.meanings.set(phrase, changing(happening));
  subject?.called.add(noun!.base);
  if (subject && noun!.plural) subject.isPlural = true;
}
