import { add } from '../../library/modelling/placement.ts';
import { SIZES } from '../../library/vocabulary/looks.ts';
import { shortened } from '../../screenplay/numbers.ts';
import { placedBy } from '../../script/apply-edits.ts';
import type { Member, Placement, Scene, Script } from '../../script/script.ts';
import { X, Z, type Group } from '../block/group.ts';
import { boxOf, move } from '../block/room.ts';
import { directScript, type Staging } from '../direct-script.ts';
import { shiftClear } from './clear-spot.ts';
import {
  carried,
  floorUnder,
  isRaised,
  overlapAlong,
  standingIn,
  supportOf,
  travels,
  type Standing,
} from './standing.ts';

/** One scene, as it stood before an edit and as the director would lay it out afresh. Neither has any nudge. */
interface Comparison {
  old: Standing;
  fresh: Standing;
  was: (id: string) => Member | undefined;
  is: (id: string) => Member | undefined;
  /** The placements that the edit brought. */
  wishes: Placement[];
}

/** A newcomer is never drawn much larger than the director would, however small it would make the rest. */
const MOST_GROWTH = 1.15;

const factorOf = (member?: Member): number => (member?.size ? SIZES[member.size] : 1);

/** Whether a member's old spots can still be used: it has as many figures, and they stand or travel as they did. */
function isAlike(id: string, { old, fresh, wishes }: Comparison): boolean {
  const [before, now] = [old.get(id), fresh.get(id)!];
  if (before?.length !== now.length || wishes.some((wish) => placedBy(wish) === id)) return false;
  return isRaised(before) === isRaised(now) && travels(before) === travels(now);
}

function isUntouched(id: string, scene: Comparison): boolean {
  const [was, is] = [scene.was(id), scene.is(id)];
  return isAlike(id, scene) && was?.thing === is?.thing && was?.size === is?.size;
}

/** How much larger than in the fresh layout a member is where it has been put. */
const growthOf = (id: string, { fresh }: Comparison, placed: Standing): number =>
  placed.get(id)![0]!.scale / fresh.get(id)![0]!.scale;

/** A member that is resized or swapped keeps its spots. Any other starts from where it was, or where it would be. */
function wantedSpots(id: string, scene: Comparison, growth: number): Group {
  const [before, now] = [scene.old.get(id), scene.fresh.get(id)!];
  const [was, is] = [scene.was(id), scene.is(id)];
  if (isAlike(id, scene)) {
    const resize = factorOf(is) / factorOf(was);
    return before!.map((piece, at) => {
      const { actor, scale, yaw } = now[at]!;
      if (was?.thing === is?.thing) return { ...piece, actor, scale: piece.scale * resize };
      return {
        ...piece,
        actor,
        scale: scale * growth,
        yaw: piece.path ? yaw : Math.abs(yaw) * (Math.sign(piece.yaw) || 1),
      };
    });
  }
  const staysPut =
    before &&
    !supportOf(id, scene.fresh) &&
    !travels(now) &&
    !travels(before) &&
    !scene.wishes.some((wish) => placedBy(wish) === id);
  return carried(now, floorUnder(now), floorUnder(staysPut ? before : now), growth);
}

const touches = (a: Group, b: Group): boolean =>
  ([X, Z] as const).every((axis) => overlapAlong(boxOf(a), boxOf(b), axis) > 0);

/** Whom a member's place follows from: what it rests on, was told to stand by, or shares a route with. */
function anchorOf(id: string, scene: Comparison): string | undefined {
  const { fresh, wishes } = scene;
  const own = fresh.get(id)!;
  const sharesRoute = ([other, group]: [string, Group]): boolean =>
    other !== id &&
    travels(own) &&
    travels(group) &&
    String(floorUnder(own)) === String(floorUnder(group)) &&
    !isAlike(id, scene);
  return (
    supportOf(id, fresh) ?? wishes.find(({ who }) => who === id)?.what ?? [...fresh].find(sharesRoute)?.[0]
  );
}

function spotsIn(scene: Comparison): Standing {
  const { old, fresh } = scene;
  const isKept = (id: string): boolean => {
    const support = supportOf(id, fresh);
    return isUntouched(id, scene) && (!support || isKept(support));
  };
  const placed: Standing = new Map([...fresh.keys()].filter(isKept).map((id) => [id, old.get(id)!]));
  const growth = Math.min(
    MOST_GROWTH,
    ...[...placed.keys()].map((id) => growthOf(id, scene, placed)),
    placed.size ? Infinity : 1,
  );

  const place = (id: string, waiting: readonly string[] = []): void => {
    if (placed.has(id) || waiting.includes(id) || !fresh.has(id)) return;
    const anchor = anchorOf(id, scene);
    if (anchor) place(anchor, [...waiting, id]);
    const now = fresh.get(id)!;
    const spots =
      anchor && placed.has(anchor)
        ? carried(
            now,
            fresh.get(anchor)![0]!.position,
            placed.get(anchor)![0]!.position,
            growthOf(anchor, scene, placed),
          )
        : wantedSpots(id, scene, growth);
    // Those that it is meant to touch are not in its way.
    const isInTheWay = ([other]: [string, Group]): boolean => !touches(now, fresh.get(other)!);
    const isBound =
      supportOf(id, fresh) !== undefined || (travels(now) && (anchor !== undefined || isAlike(id, scene)));
    const obstacles = [...placed].filter(isInTheWay).map(([, group]) => group);
    const isClear =
      (isAlike(id, scene) || anchor !== undefined) && !obstacles.some((other) => touches(spots, other));
    placed.set(id, isBound || isClear ? spots : move(spots, shiftClear(spots, obstacles)));
  };
  for (const id of fresh.keys()) place(id);
  return placed;
}

function marksOf(standing: Standing, order: Iterable<string>): NonNullable<Scene['marks']> {
  const marks = [...order].flatMap((who) =>
    standing.get(who)!.map(({ position, yaw, scale, path }) => ({ who, position, yaw, scale, path })),
  );
  return JSON.parse(JSON.stringify(marks, shortened)) as NonNullable<Scene['marks']>;
}

function withoutNudges(standing: Standing, memberOf: Comparison['was']): Standing {
  for (const [id, group] of standing) {
    const [right, forward] = memberOf(id)?.nudge ?? [0, 0];
    move(group, add([0, 0, 0], [right, 0, forward], -1));
  }
  return standing;
}

/**
 * The director lays a scene out from its whole cast, so one change would move everyone. This gives an edited script
 * the `marks` that hold all that the edit did not touch where it stood `before`, and that find room for the rest.
 */
export async function keepPlaces(
  before: Pick<Staging, 'script' | 'shots' | 'cast'>,
  edited: Script,
): Promise<Script> {
  // Scenes are compared by their index, and those that are left have their own marks.
  if ((edited.scenes?.length ?? 0) < (before.script.scenes?.length ?? 0)) return edited;
  const unmarked = { ...edited, scenes: edited.scenes?.map((scene) => ({ ...scene, marks: undefined })) };
  const afresh = await directScript(unmarked, before.script.seed!);
  const memberIn =
    ({ cast }: Script) =>
    (id: string) =>
      cast?.find((member) => member.id === id);
  const [was, is] = [memberIn(before.script), memberIn(edited)];
  const scenes = afresh.script.scenes!.map(async (scene, at): Promise<Scene> => {
    const known = new Set(before.script.scenes?.[at]?.start?.map((placement) => JSON.stringify(placement)));
    const wishes = scene.start?.filter((placement) => !known.has(JSON.stringify(placement))) ?? [];
    const old = withoutNudges(await standingIn(before, at), was);
    const fresh = withoutNudges(await standingIn(afresh, at), is);
    const marks = marksOf(spotsIn({ old, fresh, was, is, wishes }), fresh.keys());
    const isAsDirected = JSON.stringify(marks) === JSON.stringify(marksOf(fresh, fresh.keys()));
    return isAsDirected ? scene : { ...scene, marks };
  });
  return JSON.parse(JSON.stringify({ ...afresh.script, scenes: await Promise.all(scenes) })) as Script;
}
