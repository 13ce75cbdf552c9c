import { affords } from '../../library/affordances.ts';
import { MAX_OF_A_THING } from '../../screenplay/limits.ts';
import { doersOf, idsIn } from '../../script/script.ts';
import { isSewnOn, outfitOf } from '../cast/members.ts';
import { verbOf } from '../cast/pastimes.ts';
import { isA, isLiving, type Actor } from '../cast/scene.ts';
import { isOneOf } from '../one-of.ts';
import type { Staging } from './givens.ts';
import { fixOn } from './hands.ts';
import { lengthOf } from './sizes.ts';
import type { Story } from './story.ts';

/** Whatever is smaller, and does nothing itself, is sized as if it were handled. */
const INSECT_METRES = 0.12;

/** Among this many doers, a thing that acts is one of the characters, and is as large as they are. */
const ENSEMBLE = 3;

/** The ids of what somebody picks up, throws or works with. */
function handledIn({ beats = [], start = [] }: Staging): Set<string | undefined> {
  const objects = beats.flatMap((beat) => {
    const isHandled = isOneOf(verbOf(beat).kind, [
      'take',
      'put',
      'give',
      'send',
      'catch',
      'wear',
      'consume',
      'emit',
      'use',
      'shift',
    ]);
    return doersOf(beat).length > 0 ? [isHandled ? beat.what : undefined, beat.with] : [];
  });
  const held = start.filter(({ is }) => is === 'holding').map(({ what }) => what);
  const contents = start
    .filter(({ is, what }) => is === 'in' && objects.includes(what))
    .map(({ who }) => who);
  return new Set([...objects, ...held, ...contents]);
}

/** Ids in the order that the beats name them. A cake is named by its candles. */
function namedIn({ beats = [], start }: Staging): string[] {
  const hostsOf = (id: string): string[] =>
    start.flatMap(({ who, is, what }) => (who === id && what && isOneOf(is, ['on', 'in']) ? what : []));
  return beats.flatMap(idsIn).flatMap((id) => [id, ...hostsOf(id)]);
}

/** Brings on a figure for each of a scene's members, as far as there is room, in the order that its beats name them. */
export function assemble(story: Story, scene: Staging, cast: readonly Actor[]): void {
  const { film } = story;
  const named = namedIn(scene);
  // Somebody who only looks on stands by the first doer, and not beyond all the props.
  const onlookers = cast.filter(
    (actor) => isA(actor, 'person') && actor.count === 1 && !named.includes(actor.id!),
  );
  const order = [
    ...(named.length > 1 ? onlookers.slice(0, 1).map(({ id }) => id) : []),
    ...named,
    ...cast.map(({ id }) => id),
  ];
  const actors = cast.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  const handled = handledIn(scene);
  const doers = new Set(
    (scene.beats ?? []).filter((beat) => verbOf(beat).kind !== 'change').flatMap(doersOf),
  );
  const lead =
    actors.find((actor) => isA(actor, 'person')) ??
    actors.find(isLiving) ??
    actors.find(({ thing }) => thing.natural !== 'float') ??
    actors[0]!;
  for (const asked of actors) {
    const copies = story.bodies.filter(({ actor }) => actor.name === asked.name).length;
    const count = Math.min(asked.count, MAX_OF_A_THING - copies);
    const kinds = (asked.members ?? [asked]).slice(0, count);
    const isHandled =
      isLiving(lead) &&
      (handled.has(asked.id) || (isLiving(asked) && asked !== lead && asked.thing.metres < INSECT_METRES)) &&
      !(doers.has(asked.id!) && isLiving(asked)) &&
      asked.thing.category !== 'person' &&
      !affords(asked.thing, 'liquid');
    const isCharacter = isLiving(asked) || (doers.size >= ENSEMBLE && doers.has(asked.id!));
    const bodies = Array.from({ length: count }, (_, turn) => {
      const kind: Actor = kinds[turn % kinds.length]!;
      const share = Math.ceil((count - (turn % kinds.length)) / kinds.length);
      return (
        story.enlist(
          { ...kind, count: share },
          lengthOf({ ...kind, count }, asked === lead ? kind : lead, isHandled, isCharacter),
          turn,
        ) ?? []
      );
    }).flat();
    const isFood = isHandled && asked.thing.plan === 'fish' && story.setting === 'indoor';
    for (const body of isFood ? bodies : []) {
      body.isFood = true;
      body.figure.action = 'hold';
    }
    if (bodies.length === 0 && film.members.has(asked.id!)) film.omitted.push({ id: asked.id! });
    if (bodies.length > 0) story.members.set(asked.id!, bodies);
    if (bodies.length > 0 && bodies.length < asked.count)
      film.notes.push({ kind: 'capped', thing: asked.name, asked: asked.count, shown: bodies.length });
  }
}

/** Puts on each member what it comes on with. */
export async function dress(story: Story): Promise<void> {
  const { film } = story;
  for (const [id, wearers] of story.members) {
    for (const garment of await outfitOf(film.members.get(id) ?? {})) {
      const actor = { ...garment, count: wearers.length };
      const isSewn = isSewnOn(garment, wearers[0]!.actor);
      const figures = isSewn || !garment.thing.wornOn ? [] : wearers.map(() => story.enlist(actor, 1));
      if (isSewn) film.cast.indexOf(actor);
      else if (!figures[0]) film.omitted.push({ id, item: garment.name });
      figures.forEach((figure, turn) => figure && fixOn(story, wearers[turn]!, figure, 0));
    }
  }
}
