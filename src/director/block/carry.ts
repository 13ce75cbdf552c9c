import { boundsOf } from '../../library/measure.ts';
import type { Bounds, Socket } from '../../library/model.ts';
import { add } from '../../library/modelling/placement.ts';
import { SIZES } from '../../library/vocabulary/looks.ts';
import { type Actor, type Tie, type TieKind } from '../cast/scene.ts';
import type { Fixing } from './fixing.ts';
import { longestSide, middle, span, vectorOf, X, Y, Z, type Axis, type Piece } from './group.ts';
import { growsOn, hang } from './hanging.ts';
import { restingOn, ridden, topOf, worn } from './mounting.ts';

/** Degrees by which a right hand at rest leans what it holds outward. */
const HAND_LEAN = 20;

/** The share of an umbrella's height that is between its grip and its canopy. */
const SHAFT_SHARE = 0.62;

/** The longest side of a held thing, in its holder's units: an umbrella must clear the head, and a book must not hide the face. */
function heldSize({ actor: { thing }, loads: prints }: Piece, holder: Bounds, hand: Socket): number {
  const box = boundsOf(thing);
  const grip = thing.sockets?.grip?.at[Y] ?? middle(box, Y);
  const [width, height] = [span(box, X), span(box, Y)];
  const isHeldAloft = thing.metres > 0.6 && grip - box.min[Y] < height * 0.3 && width > height * 0.3;
  const hasCanopy = isHeldAloft && span(box, Z) > width / 2;
  const ofHolder = (share: number): number => longestSide(holder) * share;
  if (prints.length > 0) return ofHolder(0.55);
  if (hasCanopy) return Math.max(ofHolder(0.9), (holder.max[Y] - hand.at[Y]) / SHAFT_SHARE);
  if (thing.metres > 0.4 && height > width * 1.8) return ofHolder(0.55);
  if (isHeldAloft) return ofHolder(0.9);
  return ofHolder(thing.metres > 0.3 ? 0.38 : 0.28);
}

function held({ actor: holder, loads }: Piece, piece: Piece): Fixing {
  const { actor: load } = piece;
  const [box, holderBox] = [boundsOf(load.thing), boundsOf(holder.thing)];
  const hand = holder.thing.sockets?.hand ?? topOf(holder);
  const scale = (heldSize(piece, holderBox, hand) * (load.size ? SIZES[load.size] : 1)) / longestSide(box);
  const [x, y, z] = hand.at;
  // Held upright in the teeth, a sign would hide the face.
  if (hand.bone === 'head' && piece.loads.length > 0) {
    const fit = ((y - holderBox.min[Y]) * 0.95) / span(box, Y);
    return {
      socket: hand,
      anchor: [middle(box, X), box.max[Y], box.min[Z]],
      scale: () => Math.min(scale, fit),
    };
  }
  // A cake with words on it is too wide to lean, so it rests level on the hand.
  if (hand.bone === 'handR' && piece.loads.length > 0 && load.thing.sockets?.top)
    return {
      socket: hand,
      anchor: [box.max[X] - span(box, X) * 0.2, box.min[Y], middle(box, Z)],
      scale: () => scale * 0.9,
      tilt: [0, -HAND_LEAN],
    };
  const isFull = hand.bone === 'handR' && loads.some(({ bone }) => bone === hand.bone);
  return {
    socket: isFull ? { at: [-x, y, z], bone: 'handL' } : hand,
    anchor: load.thing.sockets?.grip?.at ?? vectorOf((axis) => (axis === Z ? box.min[Z] : middle(box, axis))),
    scale: () => scale,
  };
}

/** The carrier and the load of a tie that fixes one to the other. */
export const endsOf = ({ from, kind, to }: Tie): [carrier: Actor, load: Actor] =>
  kind === 'wearing' || kind === 'holding' ? [from, to] : [to, from];

function fixingOf(kind: TieKind, carrier: Piece, piece: Piece): Fixing {
  const [actor, load] = [carrier.actor, piece.actor];
  if (kind === 'wearing') return { ...worn(actor, load, carrier.loads), action: 'idle' };
  if (kind === 'holding') return { ...held(carrier, piece), action: 'idle' };
  if (kind === 'riding') return ridden(actor, load);
  return restingOn((kind === 'in' && actor.thing.sockets?.inside) || topOf(actor), actor, load);
}

/** Deals the loads out among the carriers. Those that share a socket shrink to sit round it. */
export function carry(
  kind: TieKind,
  carriers: readonly Piece[],
  loads: readonly Piece[],
  scales: ReadonlyMap<Piece, number>,
): void {
  carriers.forEach((carrier, turn) => {
    const own = loads.filter((_, index) => index % carriers.length === turn);
    if (own.length > 0 && own.every((load) => growsOn(load.actor, carrier.actor))) return hang(carrier, own);
    const { pillion } = carrier.actor.thing.sockets ?? {};
    const isPair = kind === 'riding' && own.length === 2 && pillion !== undefined;
    const fixings = own.map((load, index) => ({
      ...fixingOf(kind, carrier, load),
      ...(isPair && index > 0 && { socket: pillion }),
    }));
    // They sit abreast on a bench, and in file on a horse.
    const under = boundsOf(carrier.actor.thing);
    const isBench = span(under, X) > span(under, Z) * 1.5 && own.length < 6;
    const rows = isBench ? 1 : Math.ceil(Math.sqrt(own.length));
    const columns = Math.ceil(own.length / rows);
    const shrink = isPair ? 1 : Math.max(1, Math.max(rows * 0.7, columns * 0.5));
    const sizes = own.map(
      (load, index) => fixings[index]!.scale(scales.get(load)! / scales.get(carrier)!) / shrink,
    );
    const room = (axis: Axis): number =>
      Math.max(...own.map((load, index) => span(boundsOf(load.actor.thing), axis) * sizes[index]!));
    const [width, depth] = [room(X), room(Z)];
    own.forEach((load, index) => {
      const { socket, anchor, action = load.action, yaw = 0, tilt } = fixings[index]!;
      const scale = sizes[index]!;
      // A print is turned to be read.
      if (load.actor.thing.wornOn === 'front' && !yaw) carrier.yaw /= 4;
      const across = (Math.floor(index / rows) - (columns - 1) / 2) * width;
      const along = ((rows - 1) / 2 - (index % rows)) * depth;
      const position = add(add(socket.at, [across, 0, along], isPair ? 0 : 1), anchor, -scale);
      carrier.loads.push(
        Object.assign(load, { bone: socket.bone ?? 'root', position, scale, yaw, tilt, action }),
      );
    });
  });
}
