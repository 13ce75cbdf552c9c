import { boundsOf } from '../../library/measure.ts';
import { SIZES } from '../../library/vocabulary/looks.ts';
import { ACTING_AREA } from '../../screenplay/limits.ts';
import { Random } from '../../screenplay/random.ts';
import type { Action } from '../../screenplay/screenplay.ts';
import { tiesLike, type Actor, type Scene } from '../cast/scene.ts';
import { tintOf } from '../cast/tint.ts';
import { altitudeOf, type Setting } from './actions.ts';
import { longestSide, span, Y, type Piece } from './group.ts';

/** Sizes on stage go as this power of sizes in life, so a mouse beside an elephant is still easily seen. */
const COMPRESSION = 0.36;
/** The least share of the largest thing's size, for a subject and for anything else. */
const SMALLEST_SHARE = { subject: 0.55, other: 0.3 };
/** A long, low thing may be this much longer than a tall one is tall. */
const MOST_SPREAD = 1.4;

const DEFAULT_YAW = 25;

/** Turned further than this, a face hides half of what it feels. */
const FACE_SHOWS = 36;

function yawOf({ thing: { bestYaw = DEFAULT_YAW }, feels }: Actor): number {
  return feels ? Math.min(bestYaw, FACE_SHOWS) : bestYaw;
}

/** The longest side of each of an actor's figures, in stage units. */
function sizeOf(actor: Actor, count: number, scene: Scene): number {
  const { thing, size, depth } = actor;
  // A subject's mount is as much the subject.
  const leads = actor.leads ?? tiesLike(scene, { kind: 'riding', to: actor }).some(({ from }) => from.leads);
  const box = boundsOf(thing);
  // A castle in the background does not dwarf the dog in front of it, nor does a hat dwarf its mouse.
  const rivals = scene.actors.filter(
    (other) => (other.depth !== 'backdrop' || depth === 'backdrop') && (other.leads || !other.thing.wornOn),
  );
  const lengths = [thing, ...rivals.map((other) => other.thing)].map(({ metres }) => metres);
  // A giant mouse towers over the house, and a tiny elephant is smaller than the cat.
  const metres =
    size === 'giant' ? Math.max(...lengths) : size === 'tiny' ? Math.min(...lengths) : thing.metres;
  const share = Math.max(
    (metres / Math.max(...lengths)) ** COMPRESSION,
    SMALLEST_SHARE[leads ? 'subject' : 'other'],
  );
  const spread = Math.min((longestSide(box) / span(box, Y)) ** 0.4, MOST_SPREAD);
  const distance =
    depth === 'backdrop' && rivals.some((other) => other.depth !== depth) && thing.metres > 4 ? 1.5 : 1;
  return ACTING_AREA.subjectSize * distance * share * spread * (size ? SIZES[size] : 1) * count ** -0.12;
}

/** An actor's figures, sized and dressed, all still on the same spot. */
export function piecesOf(
  actor: Actor,
  action: Action,
  scene: Scene,
  setting: Setting,
  seed: number,
): Piece[] {
  const { count, members = [actor] } = actor;
  // Each draws from its own stream, so that an edit to one changes no other.
  const random = new Random(seed, actor.id ?? actor.name);
  const variety = count > 1 ? 1 : 0;
  const sizes = members.map((member) => sizeOf(member, count, scene));
  return Array.from({ length: count }, (_, index) => {
    const member = members[index % members.length]!;
    const box = boundsOf(member.thing);
    const size = sizes[index % members.length]!;
    const scale = size / longestSide(box);
    const altitude = altitudeOf(actor, action, setting, span(box, Y) * scale, size);
    return {
      actor: member,
      action,
      position: [0, altitude + (altitude > 0 ? variety * random.between(0, size * 0.6) : 0), 0],
      yaw: yawOf(actor) + variety * random.between(-10, 10),
      scale,
      // Dancers keep time with each other.
      phase: action === 'dance' ? variety * random.between(0, 0.08) : variety * random.next(),
      tint: tintOf({ ...actor, color: member.color }, index),
      finish: actor.finish,
      also: actor.also,
      feels: actor.feels,
      loads: [],
    };
  });
}
