import type { Family, Verb } from '../../../library/verbs/verb.ts';
import { verbOf } from '../../cast/pastimes.ts';
import { remembered } from '../../remembered.ts';
import type { Event, FamilyEvent, StagedBeat } from '../deed.ts';
import type { Workshop } from '../works.ts';

type Kind = Verb['kind'];

/** Each event is fetched when a beat first needs it. */
const EVENTS: { [Each in Kind]: () => Promise<Event<Each>> } = {
  go: async () => (await import('./go.ts')).go,
  chase: async () => (await import('./chase.ts')).chase,
  ride: async () => (await import('./go.ts')).ride,
  take: async () => (await import('./take.ts')).take,
  put: async () => (await import('./put.ts')).put,
  give: async () => (await import('./give.ts')).give,
  send: async () => (await import('./send.ts')).send,
  catch: async () => (await import('./send.ts')).catchIt,
  shift: async () => (await import('./shift.ts')).shift,
  strike: async () => (await import('./strike.ts')).strike,
  consume: async () => (await import('./consume.ts')).consume,
  emit: async () => (await import('./emit.ts')).emit,
  switch: async () => (await import('./switch.ts')).switchIt,
  use: async () => (await import('./use.ts')).use,
  touch: async () => (await import('./touch.ts')).touch,
  wear: async () => (await import('./wear.ts')).wear,
  change: async () => (await import('./change.ts')).change,
  act: async () => (await import('./act.ts')).act,
  pose: async () => (await import('./pose.ts')).pose,
  words: async () => (await import('./words.ts')).words,
};

const FAMILIES: Record<Family, () => Promise<FamilyEvent>> = {
  antics: async () => (await import('./antics.ts')).antic,
  manners: async () => (await import('./manners.ts')).manner,
  upsets: async () => (await import('./upsets.ts')).upset,
  stunts: async () => (await import('./stunts.ts')).stunt,
  swimming: async () => (await import('./swimming.ts')).swimming,
  digging: async () => (await import('./digging.ts')).digging,
  courses: async () => (await import('./courses.ts')).course,
  workings: async () => (await import('./workings.ts')).working,
};

const WORKSHOPS: Record<Workshop, () => Promise<{ eventFor(beat: StagedBeat): Promise<FamilyEvent> }>> = {
  coverings: () => import('./handiwork/coverings.ts'),
  reshaping: () => import('./handiwork/reshaping.ts'),
  missiles: () => import('./handiwork/missiles.ts'),
  machinery: () => import('./handiwork/machinery.ts'),
  cutting: () => import('./handiwork/cutting.ts'),
  cords: () => import('./handiwork/cords.ts'),
  senses: () => import('./handiwork/senses.ts'),
  footwear: () => import('./handiwork/footwear.ts'),
  swarms: () => import('./handiwork/swarms.ts'),
};

export const eventOf = remembered(async (kind: Kind) => (await EVENTS[kind]()) as Event<Kind>);

/** A fall needs slopes and breakages, which no other way of going does. */
const falling = remembered<void, Event<Kind>>(async () => (await import('./fall.ts')).fall as Event<Kind>);

const familyCalled = remembered((family: Family) => FAMILIES[family]());
const workshopCalled = remembered((workshop: Workshop) => WORKSHOPS[workshop]());

const isWorkshop = (family: Family | Workshop): family is Workshop => family in WORKSHOPS;

export async function eventShowing(beat: StagedBeat): Promise<Event<Kind>> {
  const verb = verbOf(beat);
  const family = beat.family ?? verb.family;
  const isFall = verb.kind === 'go' && verb.gait === 'fall';
  const [usual, special] = await Promise.all([
    isFall ? falling() : eventOf(verb.kind),
    family &&
      (isWorkshop(family)
        ? workshopCalled(family).then((shop) => shop.eventFor(beat))
        : familyCalled(family)),
  ]);
  return special ? (story, deed) => special(story, deed, usual) : usual;
}
