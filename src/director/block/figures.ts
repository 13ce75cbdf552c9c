import type { Figure } from '../../screenplay/screenplay.ts';
import type { Actor } from '../cast/scene.ts';
import type { Group, Piece } from './group.ts';

/** What a path adds to a figure's yaw where it is nearest the camera. */
const HEADING_RIGHT = 90;

/** Lists the pieces as figures, each carrier before its loads. The first named comes first, for close-ups. */
export function figuresOf(group: Group, roleOf: (actor: Actor) => number): Figure[] {
  const figures: Figure[] = [];
  const list = (
    {
      actor,
      loads,
      action,
      position,
      yaw: blockedYaw,
      tilt,
      scale,
      phase,
      tint,
      finish,
      also,
      feels,
      path,
    }: Piece,
    mount?: Figure['mount'],
    carrierYaw = 0,
  ): void => {
    const { flat, bestYaw = 0 } = actor.thing;
    const yaw = mount && flat ? bestYaw - carrierYaw : blockedYaw;
    const figure =
      figures.push({
        role: roleOf(actor),
        action,
        position,
        yaw,
        tilt,
        scale,
        phase,
        tint,
        finish,
        also,
        feels,
        path,
        mount,
      }) - 1;
    for (const load of loads)
      list(load, { figure, bone: load.bone }, carrierYaw + yaw + (path ? HEADING_RIGHT : 0));
  };
  const firstRoleIn = ({ actor, loads }: Piece): number => Math.min(roleOf(actor), ...loads.map(firstRoleIn));
  for (const piece of group.toSorted((a, b) => firstRoleIn(a) - firstRoleIn(b))) list(piece);
  return figures;
}
