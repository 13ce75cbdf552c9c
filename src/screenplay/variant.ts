import type * as terms from './terms.ts';

export type Color = (typeof terms.COLOR_NAMES)[number] | `#${string}`;

export interface Look {
  hair?: 'bald' | 'short' | 'long' | 'curly' | 'ponytail' | 'pigtails' | 'bun' | 'spiky' | 'afro' | 'mohawk';
  hairColor?: Color;
  beard?: 'none' | 'moustache' | 'short' | 'long';
  /** Left out, a beard is the colour of the hair. */
  beardColor?: Color;
  age?: 'child' | 'young' | 'adult' | 'old';
  skin?: 'pale' | 'light' | 'tan' | 'brown' | 'dark';
  build?: 'thin' | 'average' | 'stout' | 'muscular';
  gender?: 'female' | 'male';
  /** The colour of the everyday clothes of someone who has no costume. */
  clothes?: Color;
}

/** A garment or an added part. */
export interface Addition {
  thing: string;
  color?: Color;
}

/** A named part of a model that has a colour or a finish of its own. */
export interface Detail {
  part: string;
  color?: Color;
  finish?: terms.Finish;
}

/** How a role's model differs from the library's. */
export interface Variant {
  look?: Look;
  /** The looks of the others in a crowd, who are of the same size. A figure's `take` picks one. */
  others?: Look[];
  /** Garments that are tailored into the body. */
  wears?: Addition[];
  has?: Addition[];
  details?: Detail[];
  /** Without the hat that it is modelled in, to make room for another. */
  bareheaded?: boolean;
  /** Without the tool of its trade that it is modelled with, since it has work for both hands. */
  emptyHanded?: boolean;
}

/** The variant that a figure with this `take` is drawn as. */
export function takeOf({ others, ...variant }: Variant, take = 0): Variant {
  return take > 0 ? { ...variant, look: others?.[take - 1] } : variant;
}

/** Names a model in the kit. Figures with the same key share a draw call. */
export function modelKey(
  { thing, variant }: { thing: string; variant?: Variant },
  { take, finish }: { take?: number; finish?: terms.Finish } = {},
): string {
  const model = variant ? `${thing} ${JSON.stringify(takeOf(variant, take))}` : thing;
  return finish ? `${model} in ${finish}` : model;
}
