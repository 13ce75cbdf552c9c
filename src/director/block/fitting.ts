import { boundsOfParts } from '../../library/measure.ts';
import type { Socket, SocketName, Thing } from '../../library/model.ts';
import { middle, span, X, Y, Z } from './group.ts';
import { mainPartOf } from './printing.ts';

/** As shares of a body's box: how far up, how far forward, and how wide. */
type Fit = readonly [up: number, forward: number, width: number];

const ON_TOP: Fit = [0.92, 0.5, 0.75];
const FITS: Partial<Record<SocketName, Fit>> = {
  face: [0.62, 1, 0.9],
  mouth: [0.4, 1, 0.5],
  neck: [0.4, 0.5, 1],
  body: [0.35, 0.5, 1.05],
  back: [0.7, 0.1, 0.8],
};

/** Where clothes go on a thing that was not built to wear them, such as an apple: its main part is its body. */
export function fittingFor(thing: Thing, name: SocketName): Socket {
  const [up, forward, width] = FITS[name] ?? ON_TOP;
  const part = mainPartOf(thing);
  const box = boundsOfParts(FITS[name] ? [part] : thing.parts.filter((each) => each.name !== 'steam'));
  return {
    at: [middle(box, X), box.min[Y] + span(box, Y) * up, box.min[Z] + span(box, Z) * forward],
    bone: part.bone,
    width: Math.min(span(box, X), span(box, Y) * 1.2) * width,
  };
}
