import type { Hex, Vec3 } from '../../screenplay/screenplay.ts';
import { colorOf, isNamed, largest } from '../anatomy/body.ts';
import type { Part, Thing } from '../model.ts';
import { group } from '../modelling/index.ts';
import { add } from '../modelling/placement.ts';
import type { Graft } from './graft.ts';

/** Makes a graft of a thing's own part. One that lacks the part lends a stock one, in its colour. */
export type Lending = (lender: Thing) => Graft;

export const inColor =
  (graft: Graft, usual?: Hex): Graft =>
  (thing, color = usual) =>
    graft(thing, color);

export const hasPart = ({ parts }: Thing, ...names: string[]): boolean => parts.some(isNamed(...names));

export const mainColorOf = (parts: Part[]): Hex | undefined =>
  parts.length > 0 ? colorOf(largest(parts)) : undefined;

/** Parts moved so that `origin` is at the origin and `unit` has length 1, and painted if a colour is asked for. */
export const lifted = (parts: Part[], origin: Vec3, unit: number, paint?: Hex): Part[] =>
  group({ scale: 1 / unit }, group({ at: add([0, 0, 0], origin, -1) }, parts)).map((part) => ({
    ...part,
    paint: paint ?? part.paint,
  }));
