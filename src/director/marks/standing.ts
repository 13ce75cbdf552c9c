import type { Bounds } from '../../library/model.ts';
import { add } from '../../library/modelling/placement.ts';
import { loadVariant } from '../../library/variants/load.ts';
import type { Vec3 } from '../../screenplay/screenplay.ts';
import { X, Y, Z, type Group, type Piece } from '../block/group.ts';
import { boxOf, move, resize } from '../block/room.ts';
import type { Staging } from '../direct-script.ts';

/** By member id, the figures that stand by themselves as a scene opens. */
export type Standing = Map<string, Group>;

const ON_THE_FLOOR = 0.05;

export async function standingIn(
  { shots, cast }: Pick<Staging, 'shots' | 'cast'>,
  scene: number,
): Promise<Standing> {
  const standing: Standing = new Map();
  for (const { role, mount, ...figure } of shots[scene]?.figures ?? []) {
    const { id, thing: name, variant } = cast[role]!;
    if (id === undefined || mount || figure.scale === 0) continue;
    // Only its shape is needed, to measure it.
    const actor = { thing: await loadVariant(name, variant) } as Piece['actor'];
    standing.set(id, [...(standing.get(id) ?? []), { ...figure, actor, loads: [] }]);
  }
  return standing;
}

export const isRaised = ([first]: Group): boolean => first!.position[Y] > ON_THE_FLOOR;

export const travels = ([first]: Group): boolean => first!.path !== undefined;

/** A copy of a group, scaled by `factor` about `from` and then carried to `to`. */
export function carried(group: Group, from: Vec3, to: Vec3, factor = 1): Group {
  const centred = move(
    group.map((piece) => ({ ...piece })),
    add([0, 0, 0], from, -1),
  );
  return move(resize(centred, factor), to);
}

/** The point of the floor under a group's first figure. */
export const floorUnder = ([first]: Group): Vec3 => [first!.position[X], 0, first!.position[Z]];

export const overlapAlong = (a: Bounds, b: Bounds, axis: 0 | 1 | 2): number =>
  Math.max(0, Math.min(a.max[axis], b.max[axis]) - Math.max(a.min[axis], b.min[axis]));

/** The member that another stands on or in. */
export function supportOf(id: string, standing: Standing): string | undefined {
  const own = standing.get(id)!;
  if (!isRaised(own) || travels(own)) return undefined;
  const [x, y, z] = own[0]!.position;
  const isUnder = (group: Group): boolean => {
    const { min, max } = boxOf(group);
    const isInPlan = x > min[X] && x < max[X] && z > min[Z] && z < max[Z];
    return isInPlan && !travels(group) && group[0]!.position[Y] < y;
  };
  return [...standing].findLast(([, group]) => isUnder(group))?.[0];
}
