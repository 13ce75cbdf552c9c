import { boundsOf, boundsOfParts } from '../../library/measure.ts';
import type { Part } from '../../library/model.ts';
import { add } from '../../library/modelling/placement.ts';
import { isA, type Actor } from '../cast/scene.ts';
import { longestSide, middle, span, vectorOf, X, Y, Z, type Piece } from './group.ts';

/** A fruit's size, as a share of its tree's. */
const FRUIT_SHARE = 0.17;

const foliageOf = ({ thing }: Actor): Part[] => thing.parts.filter(({ name }) => name === 'leaves');

export const growsOn = (fruit: Actor, tree: Actor): boolean =>
  isA(fruit, 'food') && isA(tree, 'plant') && foliageOf(tree).length > 0;

/** Hangs fruit on the front of a tree's clumps of leaves, the nearest clumps first. */
export function hang(tree: Piece, crop: readonly Piece[]): void {
  const clumps = foliageOf(tree.actor)
    .map((part) => ({ bone: part.bone ?? 'root', box: boundsOfParts([part]) }))
    .sort((a, b) => b.box.max[Z] - a.box.max[Z]);
  const size = longestSide(boundsOf(tree.actor.thing)) * FRUIT_SHARE * Math.min(1, (6 / crop.length) ** 0.35);
  tree.yaw = 0;
  crop.forEach((fruit, index) => {
    const { bone, box } = clumps[index % clumps.length]!;
    const own = boundsOf(fruit.actor.thing);
    const scale = size / longestSide(own);
    // Each round of the clumps hangs a golden angle further on, so that no two fruit meet.
    const angle = Math.floor(index / clumps.length) * 2.4;
    const outward = index % 2 ? -1 : 1;
    const toward = { [X]: Math.cos(angle - 0.5) * 0.5 * outward, [Y]: Math.sin(angle - 0.5) * 0.5, [Z]: 0.9 };
    const at = vectorOf((axis) => middle(box, axis) + (toward[axis] * span(box, axis)) / 2);
    const position = add(
      at,
      vectorOf((axis) => middle(own, axis)),
      -scale,
    );
    tree.loads.push(Object.assign(fruit, { bone, position, scale, yaw: 0 }));
  });
}
