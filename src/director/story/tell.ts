import { activitiesOf } from '../../library/activities/families.ts';
import { listingsFor } from '../../library/activities/index.ts';
import { affords } from '../../library/affordances.ts';
import type { Verb } from '../../library/verbs/verb.ts';
import { IRIS_SECONDS, type Span } from '../../screenplay/cues.ts';
import { FRAMES_PER_SECOND } from '../../screenplay/timing.ts';
import { doersOf, type Beat, type Member, type Scene as ScriptScene } from '../../script/script.ts';
import type { Setting } from '../block/actions.ts';
import { clamp, sum, Y } from '../block/group.ts';
import { actorOf } from '../cast/members.ts';
import { verbOf } from '../cast/pastimes.ts';
import type { Actor } from '../cast/scene.ts';
import { dealerOfMarks } from '../marks/pin.ts';
import { isOneOf } from '../one-of.ts';
import { oneAtATime } from '../lines.ts';
import { RATES, retimed, warpOf, type Stretch } from '../retime.ts';
import type { Film, Take } from '../take.ts';
import type { Activities } from './activities/index.ts';
import { shortlistOf } from './activities/offers.ts';
import type { Body } from './body.ts';
import { assemble, dress } from './company.ts';
import type { Deed, Event, Outcome } from './deed.ts';
import { deedsOf } from './deeds.ts';
import { eventOf, eventShowing } from './events/index.ts';
import { lendAHand } from './events/together.ts';
import { frame, showResult } from './framing.ts';
import type { Given } from './givens.ts';
import { bringToTable, hasHands } from './hands.ts';
import { withImplied } from './implied/index.ts';
import { isTheWorld, withWaterUnnamed } from './implied/water.ts';
import { open } from './opening.ts';
import { FLOOR, freeSpot, standingAt, yawToward } from './spots.ts';
import { Story } from './story.ts';
import { comeAshore, rouse, settle } from './travel.ts';

/** In seconds. */
const PACE = {
  /** To take in the scene, or one that is already under way. */
  establish: 0.7,
  underWay: 0.35,
  /** The shortest beat, the gap between beats, and the hold on the result. */
  least: 1.2,
  breath: 0.25,
  hold: 1.1,
  /** A camera move with nothing else to watch. */
  cameraMove: 5,
  /** From a crowd's first to its last. */
  straggle: 0.6,
  /** A pastime that the scene opens on, and the one that takes its place. */
  pastime: 3.2,
  nextPastime: 2.4,
};
/** A beat's length as a share of the scene's mean, and of its own. */
const EVENNESS = { least: 0.8, most: 1.35, fastest: 0.8, slowest: 1.45 };
const MOST_ONLOOKERS = 8;

/** Brings a doer that is out of sight into it: from the wings, or out of the house that it is in. */
function comeOnStage(story: Story, doer: Body, verb: Verb): void {
  const isShutIn =
    doer.bond === 'in' &&
    doer.host!.box.max[Y] > doer.box.max[Y] &&
    doer.host!.thing.category !== 'building' &&
    !affords(doer.host!.thing, 'see-through');
  if (doer.isGone || (doer.isShown && !isShutIn)) return;
  if (doer.host)
    return isOneOf(verb.kind, ['go', 'words', 'pose']) || !doer.isLiving
      ? undefined
      : rouse(story, doer, undefined, true);
  const wings = standingAt(story, doer, [-FLOOR.right - 0.5, 0, FLOOR.lane + 0.6], yawToward(doer, 1));
  const entrance = freeSpot(story, doer, verb.enters ? wings : { ...doer.place, scale: doer.size });
  story.move(doer, 0, { ...entrance, scale: 0 });
  story.move(doer, 0.25, entrance, { ease: 'out' });
  settle(story, doer);
}

/** Any beat may leave something changed: "paints the fence red", "grows into a tree". */
async function eventFor({ verb, beat, form }: Deed): Promise<Event<Verb['kind']>> {
  const event = await eventShowing(beat);
  if (!form || !beat.becomes || isOneOf(verb.kind, ['change', 'use'])) return event;
  const change = await eventOf('change');
  return (story, deed) => {
    const what = deed.what ?? deed.doer;
    const outcome = event(story, deed);
    change(story, { ...deed, doer: undefined, what, verb: { kind: 'change', by: 'become' } });
    return outcome;
  };
}

function perform(story: Story, deed: Deed, event: Event<Verb['kind']>): Outcome {
  const { verb, beat, doer, what, partner } = deed;
  const feeling = beat.feels ?? verb.feels;
  const subject = doer ?? what;
  if (feeling && subject) story.feel(subject, feeling, beat.feels ? Infinity : 3);
  if (verb.ashore && doer) comeAshore(story, doer);
  if (partner && what && !isOneOf(verb.kind, ['shift', 'take']))
    story.meanwhile(() => lendAHand(story, partner, deed.to ?? what));
  return event(story, deed);
}

/** Turns the heads of those who have no part in a beat to those who have. */
function watch(story: Story, involved: readonly (Body | undefined)[], { from, to }: Span): void {
  const focus = involved.find((body) => body?.isShown);
  const onlookers = story.bodies.filter(
    (body) => body.isLiving && !involved.includes(body) && body.keeps('stance') !== 'sleep',
  );
  for (const body of focus ? onlookers.slice(0, MOST_ONLOOKERS) : [])
    body.cues.push({ kind: 'aim', limb: 'head', point: focus!.center, from: from + 0.2, to });
}

async function playBeat(
  story: Story,
  beat: Beat,
  later: readonly Beat[],
  at: { scene: number; beat: number },
  fills?: number,
): Promise<Span> {
  const from = story.now;
  const deeds = (await deedsOf(story, beat, later)).map((deed) => ({ ...deed, fills }));
  const events = await Promise.all(deeds.map(eventFor));
  const outcomes: Outcome[] = [];
  story.coverage.overlook(() =>
    story.together(
      deeds,
      ({ doer, verb }) => doer && verb.kind !== 'change' && comeOnStage(story, doer, verb),
    ),
  );
  for (const { verb, doer, what } of deeds)
    if (verb.tool === 'knife' && doer && what?.isShown) bringToTable(story, doer, what);
  if (deeds[0]) frame(story, deeds[0]);
  // A line-up is seen whole.
  if (deeds.length > 2) story.coverage.holdBack();
  story.together(deeds, (deed) => {
    // A crowd does not move as one.
    story.wait(deeds.length > 2 ? (deed.turn / deeds.length) * PACE.straggle : 0);
    outcomes.push(perform(story, deed, events[deeds.indexOf(deed)]!));
  });
  story.coverage.clearView(
    story.bodies,
    deeds.flatMap(({ doer, what, to }) => [doer, what, to]),
  );
  if (deeds[0]) showResult(story, deeds[0], later.length === 0);
  if (outcomes.every((outcome) => outcome === 'impossible')) story.film.omitted.push(at);
  else if (outcomes.includes('gesture')) story.film.notes.push({ kind: 'gesture', verb: beat.does });
  const span = { from, to: Math.max(story.now, from + (deeds.length > 0 ? (fills ?? PACE.least) : 0.1)) };
  watch(
    story,
    deeds.flatMap(({ doer, what, to }) => [doer, what, to]),
    span,
  );
  return span;
}

/** In "is reading, then starts to sweep", each of the two has about half of the clip. */
function shareOf(beats: readonly Beat[], at: number): number | undefined {
  if (!beats[0]!.ongoing || beats.length < 2 || beats[1]!.together) return undefined;
  return at === 0 ? PACE.pastime : at === beats.length - 1 && at < 3 ? PACE.nextPastime : undefined;
}

/** Slows the beats that would be over in a blink beside the rest, and hurries any that would take up most of the clip. */
function evenedOut(spans: readonly Span[]): Stretch[] {
  const isInTurn = spans.every(({ from }, at) => from >= (spans[at - 1]?.to ?? 0));
  const mean = sum(spans.map(({ from, to }) => to - from)) / spans.length;
  return (isInTurn ? spans : []).map(({ from, to }) => {
    const own = to - from;
    const even = clamp(own, mean * EVENNESS.least, mean * EVENNESS.most);
    return { from, to, seconds: clamp(even, own * EVENNESS.fastest, own * EVENNESS.slowest) };
  });
}

/** A first beat that is already under way, such as "is sitting on the couch", is how the scene opens. */
async function getUnderWay(story: Story, beat: Beat): Promise<void> {
  const verb = verbOf(beat);
  const isState = isOneOf(verb.kind, ['pose', 'use']) || verb.where === 'behind';
  if (!beat.ongoing || !isState || beat.part) return;
  for (const deed of await deedsOf(story, beat)) {
    const { doer } = deed;
    if (verb.kind !== 'use') perform(story, deed, await eventFor(deed));
    else if (doer && hasHands(doer) && !deed.partner)
      (await import('./events/use.ts')).getReady(story, { ...deed, verb, doer });
  }
}

/** What members still hold or wear from the scene before. */
const carriedInto = ({ holders }: Film): Given[] =>
  [...holders].map(([what, { who, is }]) => ({ who, is, what }));

function remember(story: Story): void {
  for (const [id, [body]] of story.members) {
    const who = body!.host?.actor.id;
    story.film.holders.delete(id);
    if (who && !body!.isGone && isOneOf(body!.bond, ['held', 'worn']))
      story.film.holders.set(id, { who, is: body!.bond === 'held' ? 'holding' : 'wearing' });
  }
}

/** Stands those who have marks on them, in place of where the scene has put them. */
function takeMarks(story: Story, scene: ScriptScene): void {
  const markFor = dealerOfMarks(scene, story.film);
  for (const body of story.bodies.filter(({ place }) => !place.mount && place.scale > 0)) {
    const { position, yaw, scale } = markFor(body.actor.id) ?? body.place;
    body.size *= scale / body.place.scale;
    body.place = { ...body.place, position, yaw, scale };
  }
}

/** The scene's everyday activities, if it has any: only then is their code fetched. */
async function activitiesIn(
  scene: ScriptScene,
  actors: Actor[],
  setting: Setting,
): Promise<Activities | undefined> {
  const { beats = [] } = scene;
  if (!actors.some(({ thing }) => isOneOf(thing.plan, ['biped', 'quadruped', 'bird']))) return undefined;
  const listings = await Promise.all(beats.map((beat) => listingsFor(beat.does, verbOf(beat))));
  const shortlist = shortlistOf(scene, actors, listings);
  if (shortlist.length === 0) return undefined;
  const [{ programmeOf }, rows] = await Promise.all([
    import('./activities/programme.ts'),
    activitiesOf(shortlist),
  ]);
  const programme = programmeOf(scene, actors, setting, rows);
  if (programme.bookings.length === 0) return undefined;
  return new (await import('./activities/index.ts')).Activities(scene, programme);
}

/** Stages a scene's beats one after another. */
export async function tell(
  asked: ScriptScene,
  index: number,
  cast: Member[],
  setting: Setting,
  film: Film,
  showsOff = false,
): Promise<Take> {
  const named = await Promise.all(cast.map((member) => actorOf(member, film.seed)));
  const waters = named.filter((actor) => isTheWorld(actor, setting));
  const actors = named.filter((actor) => !waters.includes(actor));
  // The world shows them, so they are not missing from the cast.
  for (const water of waters) film.cast.indexOf(water);
  const unnamed = withWaterUnnamed(
    asked,
    waters.map(({ id }) => id),
  );
  // Nothing may be under way, or in hand, while a hybrid shows its parts.
  const activities = showsOff ? undefined : await activitiesIn(unnamed, actors, setting);
  const unbegun = showsOff
    ? { ...unnamed, beats: unnamed.beats?.map((beat) => ({ ...beat, ongoing: undefined })) }
    : unnamed;
  const [plot, company] = activities?.rest(actors) ?? [unbegun, actors];
  const [scene, implied] = await withImplied(plot, company, setting);
  const { beats = [], camera } = scene;
  film.rehearsed.push(...(plot.beats ?? []).flatMap(({ does }, at) => (beats[at]!.work ? does : [])));
  const story = new Story(setting, film);
  const [extras] = await Promise.all([
    Promise.all(implied.map((member) => actorOf(member, film.seed))),
    // Side by side now, rather than one after another as each beat comes.
    ...beats.map(eventShowing),
  ]);
  assemble(story, scene, [...company, ...extras]);
  await open(story, scene, carriedInto(film));
  await dress(story);
  if (beats[0]) await getUnderWay(story, beats[0]);
  await activities?.setOut(story);
  takeMarks(story, asked);
  story.raiseCurtain();
  story.coverage.establish(story.bodies);

  const spans: Span[] = [];
  const stretches: Stretch[] = [];
  let end =
    beats.length > 0
      ? (beats[0]!.ongoing ? PACE.underWay : PACE.establish) - PACE.breath
      : (scene.seconds ?? PACE.cameraMove) - PACE.hold;
  if (showsOff)
    end = (await import('./show-off.ts')).showOff(story, story.members.get(cast[0]!.id)?.[0]) || end;
  for (const [at, beat] of beats.entries()) {
    // Nobody can do two things that each take them somewhere, so one follows the other.
    const isFree = at > 0 && !doersOf(beat).some((id) => doersOf(beats[at - 1]!).includes(id));
    story.now =
      beat.together && (isFree || (at > 0 && verbOf(beat).kind === 'words'))
        ? spans.at(-1)!.from
        : end + PACE.breath;
    const span =
      activities?.play(story, at, spans.at(-1)) ??
      (await playBeat(story, beat, beats.slice(at + 1), { scene: index, beat: at }, shareOf(beats, at)));
    const seconds = beat.seconds ?? (beat.pace && (span.to - span.from) * RATES[beat.pace]);
    if (seconds && span.from >= (stretches.at(-1)?.to ?? 0)) stretches.push({ ...span, seconds });
    spans.push(span);
    end = Math.max(end, span.to);
  }
  remember(story);
  for (const mirror of story.bodies.filter(({ thing }) => affords(thing, 'reflects')))
    (await import('./reflections.ts')).reflect(story, mirror);

  const seconds = end + (story.coverage.hasSeenOff ? PACE.breath : PACE.hold) + IRIS_SECONDS * 2;
  const figures = story.bodies.map(({ figure, cues }) => ({
    ...figure,
    cues: cues
      .filter(({ from }) => from <= seconds)
      .map((cue) => ({ ...cue, to: Math.min(cue.to, seconds + 1) }))
      .sort((a, b) => a.from - b.from),
  }));
  const { puffs, sounds, lines, dimmings, shore, worktop } = story;
  const shot = {
    frames: Math.round(seconds * FRAMES_PER_SECOND),
    figures,
    cuts: story.coverage.cuts(camera),
    puffs,
    sounds,
    lines: oneAtATime(lines),
    dimmings,
  };
  return retimed(
    { shot, beats: spans, setPiece: shore ?? (worktop?.actor.id ? undefined : worktop?.actor.name) },
    warpOf(stretches.length > 0 ? stretches : evenedOut(spans)),
  );
}
