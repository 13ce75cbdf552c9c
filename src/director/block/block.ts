import { hasTie, tiesLike, type Actor, type Scene } from '../cast/scene.ts';
import { isOneOf } from '../one-of.ts';
import { doingOf, type Doing, type Setting } from './actions.ts';
import { Floor, MUTUAL } from './floor.ts';
import { span, X, Y, Z, type Group } from './group.ts';
import { boxOf, centerAt, resize } from './room.ts';
import { huddle, turnInward } from './huddle.ts';
import { piecesOf } from './pieces.ts';
import { PLACINGS } from './relations.ts';
import { crossStage, runCircuit } from './routes.ts';

const TALLEST = 8;

export type Area = Record<'centerZ' | 'halfWidth' | 'halfDepth', number>;

export interface Blocking {
  pieces: Group;
  /** Whether everyone runs a circuit, so that the camera can follow without losing anyone. */
  follow: boolean;
}

/** A car crosses the stage, since a circuit would not read as traffic. One that is named beside other things is parked with them. */
function crosses(actor: Actor, { action }: Doing, scene: Scene): boolean {
  if (actor.name !== 'car' || hasTie(scene, { kind: 'chasing' }) || hasTie(scene, { kind: 'around' }))
    return false;
  const isKeyword = actor.finish === 'neon' && isOneOf(actor.verb, [undefined, 'dance']);
  return isKeyword || (actor.verb ? action === 'drive' : scene.actors.length === 1);
}

/** Whoever is chased goes in front of whoever chases. */
function inChaseOrder(runners: Actor[], scene: Scene, floor: Floor): Actor[] {
  const chases = tiesLike(scene, { kind: 'chasing' });
  const pursuers = (actor: Actor, depth = 0): number => {
    const chase = chases.find(({ to }) => floor.bearerOf(to) === actor);
    return chase && depth < runners.length ? pursuers(floor.bearerOf(chase.from), depth + 1) : depth;
  };
  return runners.toSorted((a, b) => pursuers(b) - pursuers(a));
}

/** Stands each group in front of the last, leaving out any that is empty. */
function inLayers(...layers: Group[]): Group {
  let front = 0;
  for (const layer of layers.filter((group) => group.length > 0)) {
    const depth = span(boxOf(layer), Z);
    centerAt(layer, 0, front + depth / 2);
    front += depth + 0.2;
  }
  return layers.flat();
}

/** Stands one group behind another, and far enough aside to be seen. */
function receding(far: Group, near: Group): Group {
  if (far.length > 0 && near.length > 0) PLACINGS.behind!(far, near, near[0]!);
  return [...near, ...far];
}

function fitTo({ centerZ, halfWidth, halfDepth }: Area, group: Group): Group {
  const box = boxOf(group);
  const factor = Math.min(
    1,
    (2 * halfWidth) / span(box, X),
    (2 * halfDepth) / span(box, Z),
    TALLEST / span(box, Y),
  );
  return centerAt(resize(group, factor), 0, centerZ);
}

/** Gives every figure of a scene its size, place, action and route. */
export function block(scene: Scene, setting: Setting, area: Area, seconds: number, seed: number): Blocking {
  const { actors } = scene;
  if (actors.length === 0) return { pieces: [], follow: false };
  const doings = new Map(actors.map((actor) => [actor, doingOf(actor, scene, setting)]));
  const doing = (actor: Actor): Doing => doings.get(actor)!;
  const floor = new Floor(scene, (actor) => piecesOf(actor, doing(actor).action, scene, setting, seed));

  // Whoever a relation binds stays put, so that it holds at every moment.
  const isApart = (actor: Actor): boolean => actors.some(({ depth }) => depth !== actor.depth);
  const depthOf = (actor: Actor): Actor['depth'] =>
    actors.find(
      (other) =>
        other.depth && isApart(other) && floor.groupOf(floor.bearerOf(other)) === floor.groupOf(actor),
    )?.depth;
  const free = floor.standing.filter((actor) => !floor.isBound(actor) && depthOf(actor) !== 'backdrop');
  const cars = free.filter((actor) => crosses(actor, doing(actor), scene));
  const runners = free.filter((actor) => doing(actor).travels && !cars.includes(actor));
  const still = floor.standing.filter((actor) => !cars.includes(actor) && !runners.includes(actor));

  const [far, backdrop, near] = (['backdrop', undefined, 'foreground'] as const).map((depth) =>
    huddle([
      ...new Set(still.filter((actor) => depthOf(actor) === depth).map((actor) => floor.arranged(actor))),
    ]),
  ) as [Group, Group, Group];
  // Those who face someone have been turned already.
  if (!hasTie(scene, { kind: 'facing' }) && !actors.some(({ verb }) => isOneOf(verb, MUTUAL)))
    turnInward(backdrop);
  const isCircled = tiesLike(scene, { kind: 'around' }).some(({ from }) =>
    runners.includes(floor.bearerOf(from)),
  );
  const hub = isCircled && backdrop.length > 0 ? centerAt(backdrop, 0, 0) : undefined;
  const follow = runners.length === floor.standing.length;
  const troops = inChaseOrder(runners, scene, floor).map((actor) => floor.groupOf(actor));
  const hurries = runners.some((actor) => doing(actor).hurries);
  const circuit = runCircuit(troops, { seconds, hurries, followed: follow, hub });
  const traffic = crossStage(cars.flatMap((actor) => floor.groupOf(actor)));

  const middle = hub ? inLayers([...hub, ...circuit], traffic) : inLayers(backdrop, circuit, traffic);
  return { pieces: fitTo(area, receding(far, receding(middle, near))), follow };
}
