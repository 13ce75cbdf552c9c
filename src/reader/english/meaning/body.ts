import type { Verb } from '../../../library/verbs/verb.ts';
import type { BodyPart } from '../../../screenplay/terms.ts';
import { isStaged } from '../../draft/draft.ts';
import { factsOf, firstOf, literally } from '../../rules.ts';
import type { NounPhrase } from '../grammar/phrases.ts';
import { listedIn } from '../words/dictionary.ts';
import { is, type Referent } from './cast.ts';
import { needed } from './dress.ts';
import type { Happening } from './happening.ts';
import type { Story } from './story.ts';

/** What a body is tended with, when the words do not say. Slots: the verb, and the part. */
const toolRule = firstOf<string>([
  ['"brush"|"clean" mouth', 'toothbrush', 'teeth are brushed'],
  ['"brush"|"comb" head', 'comb', 'hair is combed'],
  ['"dry" head', 'hair drier', 'hair is dried'],
  ['"dry"|"wipe"', 'towel', 'skin is wiped'],
]);

const wearerOf = (garment?: Referent): Referent | undefined =>
  garment?.isOff ? undefined : (garment?.wearers as Referent[] | undefined)?.find((one) => is(one, 'living'));

function placeIn(phrase: NounPhrase, { meanings }: Story): BodyPart | undefined {
  const [meant] = meanings.get(phrase) ?? [];
  // A chest that is dug up is a box.
  const isOnBody =
    ((phrase.head?.kind === 'body' || phrase.head?.base === 'palm') && (!meant || is(meant, 'living'))) ||
    wearerOf(meant);
  return isOnBody
    ? (listedIn('body', phrase.head?.base) ?? listedIn('body', meant?.member.thing))
    : undefined;
}

/** "Pats him on the head", "ties her laces": it is done to whoever has the part or wears the garment. */
export function takeBodyPart(happening: Happening, verb: Verb, story: Story): void {
  const { parts, beat, doers, objects, does, terms } = happening;
  const isTending = verb.kind === 'use' || verb.kind === 'touch';
  if (does === 'apply' && objects[0]?.member.thing === 'lipstick') {
    Object.assign(beat, { with: objects.pop(), part: 'face' });
    if (beat.to) beat.where = undefined;
  }
  const isOnABody =
    isTending ||
    verb.kind === 'put' ||
    verb.kind === 'strike' ||
    (does === 'carry' && is(objects[0], 'person')) ||
    (does === 'hold' && parts.some(({ link }) => link?.link === 'to'));
  // Any verb can be aimed at a part of somebody else.
  const isAnothers = (phrase: NounPhrase): unknown =>
    (verb.kind !== 'go' || verb.gait === 'land') &&
    story.meanings
      .get(phrase)
      ?.some(
        (one) =>
          is(one, 'person') &&
          one.noun !== phrase.head &&
          !doers.includes(one) &&
          (one === beat.to || objects.includes(one)),
      );
  const phrase = parts
    .filter(({ link, isEarly }) => !isEarly && link?.link !== 'with' && link?.link !== 'by')
    .flatMap(({ nouns }) => nouns)
    .find(
      (each) =>
        (isTending || (each.head?.kind === 'body' && isOnABody) || isAnothers(each)) && placeIn(each, story),
    );
  const part = phrase && placeIn(phrase, story);
  // In "dips a paw in the bowl" the paw only does the touching.
  if (!part || (verb.kind === 'touch' && beat.to && !is(beat.to, 'living'))) return;
  beat.part = part;
  happening.credits.push([phrase.head!, 'part']);
  if (isTending) happening.objects = objects.map((one) => wearerOf(one) ?? one);
  // "Wipes the sweat from his forehead".
  if (isTending && is(beat.from, 'living')) {
    Object.assign(beat, { to: beat.from, from: undefined });
    for (const one of happening.objects.splice(0))
      if (!is(one, 'living')) story.scenes.current.cast.delete(one);
  }
  if (isOnABody && is(beat.to, 'living')) beat.where = undefined;
  const tool = is(doers[0], 'person') && toolRule(factsOf(literally(does!)), factsOf(part));
  const tended = happening.objects[0] ?? doers[0];
  // The seed might otherwise make them bald.
  if (tool && part === 'head' && is(tended, 'person') && tended!.gender !== 'female')
    tended!.member.look = { hair: 'curly', ...tended!.member.look };
  // "Wipes his hands on a rag".
  if (tool)
    beat.with ??=
      happening.named.find((one) => isStaged(one) && !is(one, 'living') && !wearerOf(one)) ??
      needed(tool.result, terms[0]!, story);
}
