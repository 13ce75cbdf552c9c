import type { Field, Reading, Source, Wording } from '../reading.ts';
import { typed, type Span } from '../span.ts';
import type { Draft, Entity } from './draft.ts';
import type { Ledger, Owner } from './ledger.ts';
import { scriptOf } from './write.ts';
import type { Script } from '../../script/script.ts';

/** A word of the prompt, as the account sees it. */
export interface Item extends Span {
  /** `asks` for something; `joins` others into a phrase, as "the" and "of" do; `parts` them, as a comma does. */
  does: 'asks' | 'joins' | 'parts';
}

/** All that a language's reader hands back. */
export interface Understood {
  draft: Draft;
  ledger: Ledger;
  entities: readonly Entity[];
  /** In the order of the prompt. */
  items: readonly Item[];
}

const MAX_UNKNOWN_WORDS = 12;

type Address = Pick<Source, 'id' | 'scene' | 'beat' | 'item'>;

/** The runs of words that ask for something and gave nothing. */
function skippedAmong(items: readonly Item[], isShown: (item: Span) => boolean): Span[] {
  const runs: Span[] = [];
  let run: Span | undefined;
  for (const item of items) {
    if (item.does === 'parts' || isShown(item)) run = undefined;
    else if (item.does === 'asks' && run) run.end = item.end;
    else if (item.does === 'asks') runs.push((run = { start: item.start, end: item.end }));
  }
  return runs;
}

/** These can be had without a field of their own: a count of one, a woman's look, a camera on a beat. */
const UNMARKED = /^(nothing|absence|count|look|camera)$/;

/** Whether the script has the field that a word is said to have given. A later rule may have taken it out. */
function isWritten(gives: Field, { id, scene, beat, item }: Address, script: Script): boolean {
  const set = script.scenes![scene!];
  const record = id
    ? script.cast!.find((member) => member.id === id)
    : (set?.beats?.[beat!] ?? set ?? script);
  return UNMARKED.test(gives) || item !== undefined || gives in record!;
}

/** Writes the script, and accounts for every word: what it gave, or that it was skipped. */
export function accountOf({ draft, ledger, entities, items }: Understood, prompt: string): Reading {
  const { script, ids, outfits } = scriptOf(draft, prompt);
  const idOf = (entity: Entity): string | undefined => ids.get(entity.individuals?.[0] ?? entity);
  const addresses = new Map<Owner | undefined, Address>([[undefined, {}]]);
  for (const entity of entities) {
    const isWorn = outfits.has(entity);
    const id = idOf(isWorn ? entity.wearers![0]! : entity);
    if (id) addresses.set(entity, isWorn ? { id, item: entity.member.thing } : { id });
  }
  draft.scenes.forEach((each, scene) => {
    addresses.set(each, { scene });
    each.beats.forEach((owner, beat) => addresses.set(owner, { scene, beat }));
  });
  const sources = ledger.credits
    .flatMap(({ owner, item, ...credit }): Source[] => {
      const address = addresses.get(owner);
      const gives = address?.item && credit.gives === 'thing' ? 'wears' : credit.gives;
      return address && isWritten(gives, address, script)
        ? [{ ...credit, gives, ...address, ...(item && { item }) }]
        : [];
    })
    .sort((a, b) => a.start - b.start);

  const shown = new Uint8Array(prompt.length);
  for (const { start, end } of sources) shown.fill(1, start, end);
  const isShown = ({ start }: Span): boolean => shown[start] === 1;
  const wordingOf = ({ words, noun, match }: Entity): Wording => ({
    words: typed(prompt, words),
    noun: typed(prompt, noun),
    match,
  });
  const unknown = entities.filter(
    (entity) => entity.isConcrete && !addresses.has(entity) && !isShown(entity.noun),
  );
  return {
    script,
    skipped: [...new Set(skippedAmong(items, isShown).map((run) => typed(prompt, run)))],
    unknown: [...new Set(unknown.map(({ noun }) => typed(prompt, noun).toLowerCase()))].slice(
      0,
      MAX_UNKNOWN_WORDS,
    ),
    notes: draft.notes,
    members: Object.fromEntries([...ids].map(([entity, id]) => [id, wordingOf(entity)])),
    garments: Object.fromEntries([...outfits].map((entity) => [entity.member.thing!, wordingOf(entity)])),
    beats: draft.scenes.map(({ beats }) => beats.map(({ words }) => typed(prompt, words))),
    sources,
  };
}
