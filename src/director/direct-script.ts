import { hexOf } from '../library/variants/colors.ts';
import { loadWorld } from '../library/load.ts';
import { withTurns } from '../library/looks/pick.ts';
import { MAX_EFFECTS_IN_A_SHOT } from '../screenplay/limits.ts';
import type { CameraPlan, Note, Screenplay, Shot } from '../screenplay/screenplay.ts';
import { secondsOf } from '../screenplay/timing.ts';
import { MAX_CLIP_SECONDS } from '../script/limits.ts';
import { doersOf, idsIn, idsOf, type Beat, type Member, type Scene, type Script } from '../script/script.ts';
import { sum } from './block/group.ts';
import { CastList } from './cast/cast-list.ts';
import { isShowpiece, isWalker, needsATour, showcaseOf } from './cast/showpiece.ts';
import { loops, verbOf } from './cast/pastimes.ts';
import { isA, isCartoon, type Scene as Tableau } from './cast/scene.ts';
import { tableauOf } from './cast/tableau.ts';
import { isOneOf } from './one-of.ts';
import { remembered } from './remembered.ts';
import { RATES, retimed } from './retime.ts';
import { habitatOf, homeOfProps, outdoorsFor, workplaceOf } from './set/habitat.ts';
import type { Film, Omission, Take } from './take.ts';

const SLOW_MOTION = 2.2;
/** Worlds that are dark only because their lights look good so. */
const NIGHT_FOR_SHOW = ['snow', 'desert'];

const AT_THE_SURFACE = ['surface', 'submerge', 'dabble', 'spout'];

const worldCalled = remembered(loadWorld);

/** A clip needs only one way of staging as a rule, so each is fetched with the first cast that it stages. */
const storyTeller = remembered<void, typeof import('./story/tell.ts')>(() => import('./story/tell.ts'));
const loopMaker = remembered<void, typeof import('./loop.ts')>(() => import('./loop.ts'));

/** A white cat is off-white so that it can be shaded, but a white backdrop must match a white page. */
const PURE_BACKDROPS: Record<string, Shot['backdrop']> = {
  white: '#ffffff',
  black: '#000000',
  transparent: 'transparent',
};

/** A script as it is filmed. `script` has its seed and every world filled in, so that an edit changes neither. */
export interface Staging extends Pick<Screenplay, 'shots' | 'cast' | 'notes'> {
  script: Script;
  timeline: NonNullable<Screenplay['timeline']>;
  omitted: Omission[];
}

/** The members in a scene: those that it names, and those that no scene does. */
function membersIn(scene: Scene, { scenes = [] }: Script, film: Film): Member[] {
  const [here, anywhere] = [new Set(idsOf(scene)), new Set(scenes.flatMap(idsOf))];
  return [...film.members.values()].filter(({ id }) => here.has(id) || !anywhere.has(id));
}

function cameraOf({ camera = {} }: Scene, take: Take): CameraPlan {
  const { move = 'sway', framing = 'normal', angle = move === 'fly-over' ? 'aerial' : 'normal' } = camera;
  const follow = camera.follow ?? (take.follow && move !== 'still');
  return { move, framing, angle, follow: follow || undefined, slowMotion: camera.slowMotion };
}

/** Whether a scene is a run of events, or a camera move with nothing else to watch. Any other is a seamless loop. */
function isEventful({ beats = [], camera }: Scene): boolean {
  const isMove = beats.length === 0 && !isOneOf(camera?.move, [undefined, 'sway', 'still']);
  return isMove || !loops(beats);
}

/** Those who have handwork to do in a story. */
const handlersIn = (scene: Scene): string[] =>
  (isEventful(scene) ? (scene.beats ?? []) : [])
    .filter((beat) => verbOf(beat).tool ?? isOneOf(verbOf(beat).kind, ['use', 'put']))
    .flatMap(doersOf);

/** Whether two greet each other, or carry, use or look at one thing between them, which no loop can show. */
function sharesALoad(beat: Beat, cast: readonly Member[]): boolean {
  const verb = verbOf(beat);
  const countOf = (id?: string): number => cast.find((member) => member.id === id)?.count ?? 1;
  const bearers = sum(doersOf(beat).map(countOf));
  const thing = beat.what ?? (beat.does === 'look' ? beat.to : undefined);
  const isShared =
    (verb.kind === 'take' && verb.then === 'travel') ||
    (thing && (verb.kind === 'use' || isOneOf(beat.does, ['look', 'hold'])));
  return bearers === 2 && Boolean(verb.mutual ?? (isShared && countOf(thing) === 1));
}

/** Whether two people eat together, or one carries, leads or reads to the other. */
async function isForTwo({ beats = [] }: Scene, tableau: Promise<Tableau>): Promise<boolean> {
  const [beat, ...others] = beats;
  const isDuet =
    others.length === 1 && others[0]!.together && others[0]!.who !== beat!.who && beat!.does === 'hold';
  const isPaired = beat && others.length === 0 && verbOf(beat).paired && (beat.what ?? beat.to ?? beat.with);
  if (!beat || !(isDuet || isPaired)) return false;
  const people = (await tableau).actors.filter((actor) => isA(actor, 'person'));
  const isForAnother = isDuet || (beat.does === 'carry' && !beat.ongoing);
  return (
    sum(people.map(({ count }) => count)) === 2 &&
    (isForAnother || people.every(({ id }) => idsIn(beat).includes(id!)))
  );
}

/** Whether a cartoon is at handwork, for which only a routine sets out the gear so that both can be named. */
async function isPlayacted({ beats = [] }: Scene, tableau: Promise<Tableau>): Promise<boolean> {
  const [beat, ...others] = beats;
  if (!beat?.what || others.length > 0 || (verbOf(beat).kind !== 'use' && beat.does !== 'fly a kite'))
    return false;
  return (await tableau).actors.some((actor) => isCartoon(actor) && doersOf(beat).includes(actor.id!));
}

/** In a story, a scene of one finished deed keeps the story's pace. */
const isStory = (scene: Scene, { scenes = [], cast = [] }: Script): boolean =>
  isEventful(scene) ||
  Boolean(scene.beats?.some((beat) => sharesALoad(beat, cast))) ||
  (scenes.some(isEventful) && Boolean(scene.beats?.some(({ ongoing }) => !ongoing)));

async function worldFor(scene: Scene, tableau: Tableau, previous?: Shot): Promise<string> {
  const named = scene.world ?? previous?.world;
  if (named) return named;
  const likely =
    workplaceOf(scene, tableau) ?? ((isEventful(scene) && homeOfProps(tableau)) || habitatOf(tableau));
  const { setting } = await worldCalled(likely);
  // A whale that flies has left the sea.
  if (setting === 'underwater' && tableau.actors[0]?.verb === 'fly') return 'sky';
  // Whoever surfaces or goes under needs a surface to do it at.
  const meetsSurface = scene.beats?.some(
    ({ does, where, from, to }) => AT_THE_SURFACE.includes(does) && !(from ?? to) && where !== 'down',
  );
  if (meetsSurface && setting !== 'water')
    return isOneOf(likely, ['underwater', 'beach', 'snow']) ? 'ocean' : 'lake';
  // And whatever takes off or lands needs ground.
  const needsGround = scene.beats?.some(
    (beat) => /^(land|touch down|launch|lift off|blast off)$/.test(beat.does) && !beat.to,
  );
  if (needsGround && isOneOf(likely, ['sky', 'space'])) return 'airport';
  return (setting === 'indoor' && outdoorsFor(tableau)) || likely;
}

/** A scene keeps the last one's place and light unless it names its own. */
async function shoot(
  scene: Scene,
  index: number,
  members: Member[],
  film: Film,
  previous?: Shot,
): Promise<Take<Shot>> {
  const casting = tableauOf(scene, members, film.seed);
  const [tableau, usual] = await Promise.all([
    casting,
    isStory(scene, film.script) || (await isForTwo(scene, casting)) || (await isPlayacted(scene, casting))
      ? storyTeller()
      : loopMaker(),
    scene.world && worldCalled(scene.world),
  ]);
  const world = await worldFor(scene, tableau, previous);
  const { setting, byDay } = await worldCalled(world);
  const showsOff = index === 0 && isShowpiece(members, tableau);
  // Only a story can show a hybrid by itself first, clear of the water, or a piece at a time.
  const isToured =
    showsOff && (tableau.actors.length > 1 || setting === 'water' || needsATour(tableau.actors[0]!));
  const stager = isToured ? await storyTeller() : usual;
  const isTold = 'tell' in stager;
  const take = isTold
    ? await stager.tell({ ...scene, world }, index, members, setting, film, showsOff)
    : stager.loopOf(tableau, { ashore: showsOff && isWalker(tableau.actors[0]!), ...scene }, setting, film);
  const { backdrop, effects = [] } = scene;
  const hasADay = byDay ?? (setting === 'water' || isOneOf(world, NIGHT_FOR_SHOW));
  const [from, to = from] = [scene.ground ?? []].flat().map(hexOf);
  const shot: Shot = {
    world,
    // Events are easier to follow by daylight.
    hour:
      scene.hour ??
      previous?.hour ??
      (hasADay && (showsOff || (scene.beats?.length && take.shot.cuts)) ? 'day' : undefined),
    // An empty scene is there to show the sky, and so says all that there is to say of it.
    weather:
      scene.weather ?? (previous?.world === world && members.length > 0 ? previous.weather : undefined),
    effects: [...new Set([...(take.setPiece ? [take.setPiece] : []), ...effects])].slice(
      0,
      MAX_EFFECTS_IN_A_SHOT,
    ),
    backdrop: backdrop === undefined ? undefined : (PURE_BACKDROPS[backdrop] ?? hexOf(backdrop)),
    ...(from && { ground: [from, to!] }),
    side: scene.side,
    camera: { ...cameraOf(scene, take), ...(showsOff && !isTold && !scene.camera && showcaseOf(take)) },
    ...take.shot,
  };
  return { ...take, shot };
}

/** Sets the takes to the script's pace, within the longest that a clip may be. */
function paced(takes: readonly Take<Shot>[], { pace }: Script): Take<Shot>[] {
  const rateOf = ({ shot }: Take<Shot>): number =>
    (pace ? RATES[pace] : 1) * (shot.cuts && shot.camera.slowMotion ? SLOW_MOTION : 1);
  const total = sum(takes.map((take) => secondsOf(take.shot) * rateOf(take)));
  const fit = Math.min(1, MAX_CLIP_SECONDS / total);
  const iris = takes.some(({ shot }) => shot.cuts) || undefined;
  return takes.map((take) =>
    retimed({ ...take, shot: { ...take.shot, iris } }, (time) => time * rateOf(take) * fit),
  );
}

function timelineOf(takes: readonly Take[]): Staging['timeline'] {
  let start = 0;
  return takes.flatMap((take, scene) => {
    const offset = start;
    start += secondsOf(take.shot);
    return take.beats.map(({ from, to }, beat) => ({ scene, beat, from: offset + from, to: offset + to }));
  });
}

/** Stages a script whose names are all known. The same script and seed always give the same shots. */
export async function directScript(script: Script, seed: number): Promise<Staging> {
  const scenes = script.scenes?.length ? script.scenes : [{}];
  const busy = new Set(scenes.flatMap(handlersIn));
  const members = new Map(
    withTurns(script.cast ?? []).map((member) => [member.id, { ...member, isBusy: busy.has(member.id) }]),
  );
  const film: Film = {
    script,
    seed,
    cast: new CastList(),
    members,
    holders: new Map(),
    rehearsed: [],
    omitted: [],
    notes: [],
  };
  const rough: Take<Shot>[] = [];
  for (const [index, scene] of scenes.entries())
    rough.push(await shoot(scene, index, membersIn(scene, script, film), film, rough.at(-1)?.shot));
  const takes = paced(rough, script);
  const shots = takes.map(({ shot }) => shot);
  const standIns = scenes.flatMap(({ beats = [] }: Scene) =>
    beats.filter((beat) => verbOf(beat).standIn && !film.rehearsed.includes(beat.does)),
  );
  const notes = [...film.notes, ...standIns.map(({ does }): Note => ({ kind: 'gesture', verb: does }))];
  return {
    script: { ...script, seed, scenes: scenes.map((scene, at) => ({ ...scene, world: shots[at]!.world })) },
    shots,
    cast: film.cast.roles,
    timeline: timelineOf(takes),
    notes: [...new Map(notes.map((note) => [JSON.stringify(note), note])).values()],
    omitted: film.omitted,
  };
}
