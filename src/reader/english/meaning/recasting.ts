// The steps of reading some words afresh, as one thing that their doers are at.
import { entitiesIn, type DraftScene, type Entity } from '../../draft/draft.ts';
import type { Span } from '../../span.ts';
import type { Story } from './story.ts';

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** Takes off the stage whatever some words name, unless it has a part in a beat. */
export function clear(words: Span, scene: DraftScene): void {
  const needed = new Set(scene.beats.flatMap(entitiesIn));
  for (const one of scene.cast) if (!needed.has(one) && overlaps(one.noun, words)) scene.cast.delete(one);
  scene.start = scene.start.filter(({ who, what }) => scene.cast.has(who) && (!what || scene.cast.has(what)));
}

/** The thing that a pastime is had with: the one that the words name, or else one more. */
export function gearFor(
  thing: string,
  { who, start, end }: Span & { who: Entity[] },
  { scenes, cast }: Story,
): Entity {
  const named = [...scenes.current.cast].find((one) => one.member.thing === thing && !who.includes(one));
  if (named) delete named.member.count;
  const words = { start, end };
  const gear =
    named ??
    cast.add({ member: { thing }, match: 'synonym', words, noun: words, called: new Set(), isPlural: false });
  scenes.current.cast.add(gear);
  return gear;
}

/** Sets the scene in another world, which leaves the words for the old one unshown. */
export function moveTo(world: string, { scenes: { current }, ledger }: Story): void {
  if (world === current.set.world) return;
  current.set.world = world;
  ledger.credits.splice(0, Infinity, ...ledger.credits.filter(({ gives }) => gives !== 'world'));
}
