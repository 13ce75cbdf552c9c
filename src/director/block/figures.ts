import type { Figure } from '../../screenplay/screenplay.ts';
import type { Actor } from '../cast/scene.ts';
import type { Group, Piece } from './group.ts';

/** Lists the pieces as a shot's figures, each carrier before its loads. */
export function figuresOf(group: Group, roleOf: (actor: Actor) => number): Figure[] {
  const figures: Figure[] = [];
  const list = (
    { actor, loads, action, position, yaw, scale, phase, tint, finish, path }: Piece,
    mount?: Figure['mount'],
  ): void => {
    const figure =
      figures.push({ role: roleOf(actor), action, position, yaw, scale, phase, tint, finish, path, mount }) -
      1;
    for (const load of loads) list(load, { figure, bone: load.bone });
  };
  for (const piece of group) list(piece);
  return figures;
}
