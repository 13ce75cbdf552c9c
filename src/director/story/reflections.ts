import { boundsOf } from '../../library/measure.ts';
import type { Move, Place } from '../../screenplay/cues.ts';
import { span, X, Y } from '../block/group.ts';
import type { Body } from './body.ts';
import { distanceOnFloor } from './paths.ts';
import type { Story } from './story.ts';

/** Any further, and a body is not before the glass. */
const RANGE = 4.2;
/** The share of the glass's width that a reflection's height may be, and how flat it is. */
const TALLEST = 1.5;
const FLATNESS = 0.05;

/** Puts a flat twin in a mirror, which does all that the nearest living body does while that is near. */
export function reflect(story: Story, mirror: Body): void {
  const glass = mirror.thing.sockets!.front!;
  const movesOf = ({ figure, cues }: Body): Pick<Move, 'place' | 'to'>[] => [
    { place: figure, to: 0 },
    ...cues.filter((cue) => cue.kind === 'move'),
  ];
  const distanceTo = ({ position, mount, scale }: Place): number =>
    mount || !scale ? Infinity : distanceOnFloor(position, mirror.figure.position);
  const nearest = (body: Body): number => Math.min(...movesOf(body).map(({ place }) => distanceTo(place)));
  const [body] = story.bodies
    .filter((each) => each.isLiving && nearest(each) < RANGE)
    .sort((a, b) => nearest(a) - nearest(b));
  const twin = body && story.enlist({ ...body.actor, id: undefined }, body.length);
  if (!twin) return;
  const box = boundsOf(body.thing);
  const scale = Math.min((glass.width! * TALLEST) / span(box, Y), glass.width! / span(box, X));
  const [x, y, z] = glass.at;
  const place: Place = {
    position: [x, y - (span(box, Y) * scale) / 2, z],
    yaw: 0,
    scale,
    squash: [1, 1, FLATNESS],
    mount: { figure: mirror.index, bone: 'root' },
  };
  const shown = (where: Place): Place => (distanceTo(where) < RANGE ? place : { ...place, scale: 0 });
  Object.assign(twin.figure, shown(body.figure), { tint: body.figure.tint, phase: body.figure.phase });
  twin.cues = body.cues.flatMap((cue): Body['cues'] => {
    if (cue.kind === 'move')
      return [{ kind: 'move', from: cue.from, to: cue.to, place: shown(cue.place), gait: cue.gait }];
    return cue.kind === 'aim' && !cue.own ? [] : [cue];
  });
}
