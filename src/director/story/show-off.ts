import { familyOf, isNamed, isOn, skullOf } from '../../library/anatomy/body.ts';
import { boundsOfParts } from '../../library/measure.ts';
import type { Bounds, Part, Thing } from '../../library/model.ts';
import { ball, group } from '../../library/modelling/index.ts';
import { add } from '../../library/modelling/placement.ts';
import { clamp, longestSide, middle, X, Y, Z } from '../block/group.ts';
import type { Body } from './body.ts';
import { standingAt } from './spots.ts';
import type { Story } from './story.ts';
import { settle } from './travel.ts';

/** One look at a hybrid: the yaw that shows some parts best, and which they are. With none, it is the whole. */
interface View {
  yaw: number;
  partsOf?: (thing: Thing) => Part[];
}

const SECONDS = { turn: 0.6, hold: 1.2 };
const QUARTER_YAWS = [32, 54] as const;
/** Round the whole, and round a part of it, as shares of its longest side. */
const MARGINS = { whole: 0.04, part: 0.14 };

function headOf(thing: Thing): Part[] {
  const { at, size } = skullOf(thing);
  const onHead = thing.parts.filter(isOn(...familyOf(thing, 'head')));
  const onFace = thing.parts.filter(
    isNamed('eye', 'ear', 'horn', 'antler', 'tusk', 'tooth', 'nose', 'tongue'),
  );
  return [ball('#000000', at, size * 1.3), ...onHead, ...onFace];
}

const feetOf = ({ parts }: Thing): Part[] =>
  parts.filter((part) => isNamed('claw')(part) || /^(spare|shin)/.test(part.bone ?? ''));
const trunkOf = ({ parts }: Thing): Part[] =>
  parts.filter((part) => isOn('body', 'root')(part) && !isNamed('wing')(part));

/** The closer looks that each kind of part needs, by how its name ends. */
const CLOSE_UPS: readonly (readonly [ending: RegExp, view: View])[] = [
  [
    /(eyes|ears|horns?|antlers|nose|beak|tusks|teeth|fangs|tongue|whiskers|crest|antennae)$/,
    { yaw: 32, partsOf: headOf },
  ],
  [/(coat|pouch)$/, { yaw: 78, partsOf: trunkOf }],
  [/(claws|flippers)$/, { yaw: 40, partsOf: feetOf }],
];
/** What lies along the back is seen from a little behind. */
const ON_THE_BACK = /(tail|shell|spines|spikes|quills|hump|fins)$/;

function viewsOf({ actor, thing }: Body): View[] {
  const has = (ending: RegExp): boolean => actor.variant!.has!.some((part) => ending.test(part.thing));
  const quarter = clamp(thing.bestYaw ?? 0, ...QUARTER_YAWS);
  const closer = CLOSE_UPS.filter(([ending, { partsOf }]) => has(ending) && partsOf!(thing).length > 0);
  return [
    { yaw: quarter },
    { yaw: quarter + (has(ON_THE_BACK) ? 44 : 24) },
    ...(has(/wings$/) ? [{ yaw: 16 }] : []),
    ...closer.map(([, view]) => view),
    { yaw: -quarter - 10 },
  ];
}

/** What a view must take in, as a pane through the middle of its parts: a deep box would push the camera back. */
function boxOf(body: Body, { partsOf }: View): Bounds {
  const placing = { at: body.pointOf([0, 0, 0]), turn: [0, body.yaw, 0] as const, scale: body.scale };
  const box = boundsOfParts(group(placing, partsOf?.(body.thing) ?? body.thing.parts));
  const margin = longestSide(box) * MARGINS[partsOf ? 'part' : 'whole'];
  const z = (middle(box, Z) + box.max[Z]) / 2;
  return {
    min: [box.min[X] - margin, box.min[Y] - margin, z],
    max: [box.max[X] + margin, box.max[Y] + margin, z],
  };
}

/** Stands a body where all of it is seen: on its feet if there is ground for them, and clear of any water. */
function standClear(story: Story, body: Body): void {
  const { position, yaw } = body.place;
  const hasFeet = body.thing.bones?.legL ?? body.thing.bones?.creeperL;
  const hasGround = story.groundAt(position) !== undefined && !/^(air|space)$/.test(story.setting);
  if (body.host) return;
  if (hasFeet && hasGround) body.place = standingAt(story, body, position, yaw, false);
  else if (position[Y] < 0)
    body.place = { ...body.place, position: add(position, [0, 0.15 - position[Y], 0]) };
  settle(story, body);
}

/** Opens a story on a hybrid, which turns to show each of its parts while the camera comes close. Returns how long that takes. */
export function showOff(story: Story, body?: Body): number {
  if (!body?.isShown) return 0;
  const { place } = body;
  const hostYaw = body.yaw - place.yaw;
  const views = viewsOf(body);
  body.place = { ...place, yaw: views[0]!.yaw - hostYaw };
  standClear(story, body);
  body.beginHere();
  for (const view of views) {
    const { now } = story;
    story.adjust(body, SECONDS.turn, { yaw: view.yaw - hostYaw });
    story.coverage.study(now, boxOf(body, view));
    story.wait(SECONDS.hold);
  }
  if (place.position[Y] !== body.place.position[Y] && story.film.script.scenes?.[0]?.beats?.length) {
    story.coverage.favour(story.now, body, []);
    story.adjust(body, SECONDS.turn, place);
    settle(story, body);
  }
  return story.now;
}
