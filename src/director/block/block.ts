import { ACTING_AREA } from '../../screenplay/limits.ts';
import type { Random } from '../../screenplay/random.ts';
import { isLiving, type Actor, type Scene, type Tie } from '../cast/scene.ts';
import { isOneOf } from '../one-of.ts';
import { doingOf, type Doing, type Setting } from './actions.ts';
import { Floor } from './floor.ts';
import { boxOf, centerAt, resize, span, X, Y, Z, type Group } from './group.ts';
import { huddle } from './huddle.ts';
import { piecesOf } from './pieces.ts';
import { PLACINGS } from './relations.ts';
import { crossStage, runCircuit } from './routes.ts';

const TALLEST = 8;

export interface Blocking {
  pieces: Group;
  /** Whether everyone runs a circuit, so that the camera can follow without losing anyone. */
  follow: boolean;
}

/** Two subjects that fight, talk or hug with no one named are doing it with each other. */
function mutualTies({ actors, ties }: Scene): Tie[] {
  const [from, to] = actors.filter(
    (actor) =>
      isLiving(actor) &&
      isOneOf(actor.verb, ['fight', 'talk', 'hug']) &&
      !ties.some((tie) => tie.kind === 'facing' && tie.from === actor),
  );
  return from && to ? [{ from, kind: 'facing', to }] : [];
}

/** Whoever is chased goes in front of whoever chases. */
function inChaseOrder(runners: Actor[], chases: readonly Tie[], floor: Floor): Actor[] {
  const lead = (actor: Actor, depth = 0): number => {
    const chase = chases.find(({ to }) => floor.bearerOf(to) === actor);
    return chase && depth < runners.length ? lead(floor.bearerOf(chase.from), depth + 1) : depth;
  };
  return runners.toSorted((a, b) => lead(b) - lead(a));
}

function fitToStage(group: Group): Group {
  const { centerZ, halfWidth, halfDepth } = ACTING_AREA;
  const box = boxOf(group);
  const factor = Math.min(
    1,
    (2 * halfWidth) / span(box, X),
    (2 * halfDepth) / span(box, Z),
    TALLEST / span(box, Y),
  );
  return centerAt(resize(group, factor), 0, centerZ);
}

/** Stands one group behind another, leaving out any that is empty. */
function inLayers(...layers: Group[]): Group {
  let front = 0;
  for (const layer of layers.filter((group) => group.length > 0)) {
    const depth = span(boxOf(layer), Z);
    centerAt(layer, 0, front + depth / 2);
    front += depth + 0.2;
  }
  return layers.flat();
}

/** Gives every figure of a scene its size, place, action and route. */
export function block(scene: Scene, setting: Setting, seconds: number, random: Random): Blocking {
  const { actors, ties } = scene;
  if (actors.length === 0) return { pieces: [], follow: false };
  const doings = new Map<Actor, Doing>(actors.map((actor) => [actor, doingOf(actor, scene, setting)]));
  const floor = new Floor(
    scene,
    new Map(
      actors.map((actor) => [actor, piecesOf(actor, doings.get(actor)!.action, actors, setting, random)]),
    ),
  );
  floor.bind([...ties.filter(({ kind }) => kind in PLACINGS), ...mutualTies(scene)]);

  const free = floor.standing.filter((actor) => !floor.isBound(actor));
  const chases = ties.filter(({ kind }) => kind === 'chasing');
  const isCrossing = (actor: Actor): boolean =>
    actor.name === 'car' &&
    chases.length === 0 &&
    !ties.some(({ kind }) => kind === 'around') &&
    (actor.verb ? doings.get(actor)!.action === 'drive' : actor.finish === 'neon' || actors.length === 1);
  const cars = free.filter(isCrossing);
  const runners = free.filter((actor) => doings.get(actor)!.travels && !cars.includes(actor));
  const still = floor.standing.filter((actor) => !cars.includes(actor) && !runners.includes(actor));

  const backdrop = huddle([...new Set(still.map((actor) => floor.arranged(actor)))]);
  const circles =
    backdrop.length > 0 &&
    ties.some(({ kind, from }) => kind === 'around' && runners.includes(floor.bearerOf(from)));
  const hub = circles ? centerAt(backdrop, 0, 0) : undefined;
  const troops = inChaseOrder(runners, chases, floor).map((actor) => floor.groupOf(actor));
  const follow = runners.length === floor.standing.length;
  const hurries = runners.some((actor) => doings.get(actor)!.hurries);
  const circuit = troops.length > 0 ? runCircuit(troops, { seconds, hurries, followed: follow, hub }) : [];
  const traffic = cars.length > 0 ? crossStage(cars.flatMap((actor) => floor.groupOf(actor))) : [];

  const pieces = hub ? inLayers([...hub, ...circuit], traffic) : inLayers(backdrop, circuit, traffic);
  return { pieces: fitToStage(pieces), follow };
}
