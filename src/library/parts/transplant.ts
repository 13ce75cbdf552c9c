import {
  familyOf,
  hasLongNeck,
  isNamed,
  isOn,
  regionOf,
  skullOf,
  trunkOf,
  type Region,
} from '../anatomy/body.ts';
import { about, changed, mapValues, moved, without } from '../anatomy/surgery.ts';
import type { SocketName, Thing } from '../model.ts';
import { add } from '../modelling/placement.ts';

const HEAD_SOCKETS: readonly string[] = ['head', 'face', 'mouth', 'neck'] satisfies SocketName[];
const isFeature = isNamed('eye', 'eyelid', 'mouth', 'tooth', 'brow');

const hasHead = ({ parts }: Thing): boolean => parts.some(isOn('head'));

/** A fish, a crab or an octopus is all head: the whole of it turns on one joint, but for its face. */
function asHead(thing: Thing): Thing {
  if (hasHead(thing)) return thing;
  const face = ['eyeL', 'eyeR', 'mouth', 'jaw'].filter((name) => thing.bones?.[name]);
  const { at, size } = skullOf(thing);
  const parts = thing.parts
    .filter((part) => !isOn('tail', 'tailTip', 'fluke', 'flukeTip')(part))
    .map((part) => (isOn(...face)(part) ? part : { ...part, bone: 'head' }));
  const bones = face.map((name) => [name, { ...thing.bones![name]!, parent: 'head' }] as const);
  const sockets = { face: { at: add(at, [0, 0.05, 1.02], size), width: size * 2.1 }, ...thing.sockets };
  return {
    ...thing,
    parts,
    bones: { head: { pivot: add(at, [0, -0.5, -0.3], size) }, ...Object.fromEntries(bones) },
    sockets: mapValues(sockets, (socket) => ({ ...socket, bone: 'head' })),
  };
}

/** One thing's head on another's body, which it moves like. */
export function onBodyOf(owner: Thing, body: Thing): Thing {
  const donor = asHead(owner);
  const root = hasLongNeck(donor) && !body.parts.some(isOn('neck')) ? 'neck' : 'head';
  const [from, to] = [skullOf(donor), skullOf(body)];
  const { pivot } = donor.bones![root]!;
  const share = root === 'neck' ? 0.7 : hasHead(body) ? 1.15 : 0.68;
  // A crocodile's head is as long as many a body.
  const longest = (parts: Region): number => Math.max(...parts.radii);
  const most = (longest(trunkOf(body)) * 1.35) / longest(regionOf(donor.parts.filter(isOn('head'))));
  const scale = Math.min((to.size / from.size) * share, Math.max(most, (to.size / from.size) * 0.7));
  // A head of its own gives up its place. A body that is all one piece takes the new one on its brow.
  const seat = hasHead(body) ? to.at : add(to.at, [0, 0.55, 0.6], to.size);
  const anchor = root === 'neck' ? pivot : from.at;
  const landing = root === 'neck' ? add(to.at, [0, hasHead(body) ? -0.6 : 0.3, 0], to.size) : seat;
  const family = familyOf(donor, root);
  const placed = moved(donor, family, about(anchor, { scale, at: add(landing, anchor, -1) }));

  const lost = [...familyOf(body, 'head'), 'eyeL', 'eyeR', 'mouth', 'jaw'];
  const headless = without(body, (part) => isOn(...lost)(part) || (!hasHead(body) && isFeature(part)));
  const kept = Object.entries(body.bones ?? {}).filter(
    ([name]) => !lost.includes(name) && !family.includes(name),
  );
  const stump = ['neck', 'body'].find((name) => kept.some(([bone]) => bone === name));
  const grafted = family.map(
    (name) => [name, { ...placed.bones![name]!, ...(name === root && { parent: stump }) }] as const,
  );
  const sockets = Object.entries(placed.sockets ?? {}).filter(([name]) => HEAD_SOCKETS.includes(name));
  return {
    ...headless,
    category: owner.category,
    // From the front, the head would hide what it is on.
    bestYaw: body.plan === 'biped' ? body.bestYaw : 62,
    looks: undefined,
    coat: [...(body.coat ?? []), ...(owner.coat ?? [])],
    parts: [...headless.parts, ...placed.parts.filter(isOn(...family))],
    bones: Object.fromEntries([...kept, ...grafted]),
    sockets: { ...body.sockets, ...Object.fromEntries(sockets) },
  };
}

/** A thing with another's long neck between its own head and body. */
export function onNeckOf(thing: Thing, lender: Thing): Thing {
  const stump = changed(thing, (part) => (isOn('neck')(part) ? { ...part, bone: 'body' } : part));
  const necked = onBodyOf(onBodyOf(thing, lender), stump);
  return { ...necked, coat: thing.coat };
}
