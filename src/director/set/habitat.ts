import { WORLD_FILES } from '../../library/generated/files.ts';
import type { Beat } from '../../script/script.ts';
import { hasTie, isA, isLiving, isPlainPerson, tiesLike, type Actor, type Scene } from '../cast/scene.ts';
import { isOneOf } from '../one-of.ts';

const DEFAULT_WORLD = 'space';

const EVERYDAY_ROOMS = ['room', 'kitchen', 'bedroom', 'bathroom', 'office', 'classroom', 'library'];

const PLAYGROUNDS = ['beach', 'lake', 'snow', 'gym', 'golf course', 'tennis court', 'ballpark'];
/** The habitats of people, pets and robots, which say little about where a story is. */
const ANYWHERE = ['park', 'high street', 'city', 'garden', 'room', DEFAULT_WORLD];

const leadOf = ({ actors }: Scene): Actor | undefined => actors.find((actor) => actor.leads) ?? actors[0];

/** Nobody would bring a house, a train or a tree indoors unasked: its own world is used instead. */
export const outdoorsFor = ({ actors }: Scene): string | undefined =>
  actors.find(
    (actor) => isA(actor, 'building', 'vehicle', 'plant') && actor.thing.metres > 4 && actor.size !== 'small',
  )?.thing.habitat;

/** A plain person is at home anywhere, so goes where the horse lives, unless that is under water. */
function companionsHome(scene: Scene): string | undefined {
  const lead = leadOf(scene);
  if (!lead || !isPlainPerson(lead)) return undefined;
  return scene.actors.find(
    (actor) => isA(actor, 'animal', 'creature') && actor.thing.habitat !== 'underwater',
  )?.thing.habitat;
}

/** Nobody would carry a bed out to the park: whoever lives outdoors comes in to it. */
function roomFor({ actors }: Scene, lead: Actor, home?: string): string | undefined {
  if (isOneOf(home, EVERYDAY_ROOMS) || home === 'underwater' || !isA(lead, 'person', 'animal', 'creature'))
    return undefined;
  return actors.find((actor) => isA(actor, 'furniture') && isOneOf(actor.thing.habitat, EVERYDAY_ROOMS))
    ?.thing.habitat;
}

/** The world for a prompt that names none: where its main subject lives, or where the boat that it is in does. */
export function habitatOf(scene: Scene): string {
  const lead = leadOf(scene);
  if (!lead) return DEFAULT_WORLD;
  const { natural, habitat } = lead.thing;
  const takesToWater = isOneOf(lead.verb, ['swim', 'sail']) && natural !== lead.verb;
  const keepsDry = (actor: Actor): boolean =>
    actor.thing.habitat !== habitat &&
    (isA(actor, 'building', 'vehicle') || (!isLiving(actor) && hasTie(scene, { kind: 'riding', to: actor })));
  const mustSurface = habitat === 'underwater' && scene.actors.some(keepsDry);
  const ridesSwimmer = tiesLike(scene, { from: lead, kind: 'riding' }).some(
    ({ to }) => to.thing.natural === 'swim',
  );
  if (takesToWater || mustSurface || ridesSwimmer) return 'ocean';
  const carrier = tiesLike(scene, { from: lead }).find(({ kind, to }) =>
    kind === 'facing'
      ? isPlainPerson(lead) && isA(to, 'furniture')
      : isOneOf(kind, ['riding', 'on', 'in']) && !isA(to, 'person', 'animal', 'creature', 'food'),
  )?.to;
  const home =
    habitat === undefined || habitat === DEFAULT_WORLD || lead.verb === 'fly'
      ? habitat
      : (carrier?.thing.habitat ?? companionsHome(scene) ?? habitat);
  return roomFor(scene, lead, home) ?? (home && Object.hasOwn(WORLD_FILES, home) ? home : DEFAULT_WORLD);
}

/** Where the rest of the cast lives, if none of it belongs in space or under water. */
function companyHome(scene: Scene): string | undefined {
  const homes = scene.actors
    .filter((actor) => actor.id && actor !== leadOf(scene))
    .map(({ thing }) => thing.habitat);
  return homes.some((home) => isOneOf(home, [DEFAULT_WORLD, 'underwater'])) ? undefined : homes[0];
}

/** Whoever is at home anywhere does things with a bed, a frying pan or a sandcastle where those are found. */
export function homeOfProps(scene: Scene): string | undefined {
  const lead = leadOf(scene);
  if (!lead) return undefined;
  const props = scene.actors.filter((actor) => actor.id && !isLiving(actor) && !isA(actor, 'vehicle'));
  const furniture = props.find((actor) => isA(actor, 'furniture'))?.thing.habitat;
  if (isOneOf(lead.thing.habitat, ANYWHERE) && isOneOf(furniture, EVERYDAY_ROOMS)) return furniture;
  // A dragon or a robot is in space only for want of anywhere else.
  if (isA(lead, 'creature') && lead.thing.habitat === DEFAULT_WORLD) return companyHome(scene);
  // An aircraft comes down to whoever it fetches.
  const fetches = isA(lead, 'vehicle') && isOneOf(lead.thing.habitat, [DEFAULT_WORLD, 'sky']);
  const passenger = scene.actors.find(
    (actor) => isA(actor, 'person', 'animal') && actor.thing.plan !== 'bird',
  );
  // And a cloud to whatever it rains on.
  const isOverLand = lead.name === 'cloud' && scene.actors.some((actor) => isA(actor, 'plant', 'building'));
  if ((fetches && passenger) || isOverLand) return companyHome(scene);
  // Fruit has left the field by the time that it meets a blender.
  const utensil = props.find((actor) => isA(actor, 'object') && actor.thing.habitat === 'kitchen');
  if (isA(lead, 'food') && utensil) return 'kitchen';
  const home = props[0]?.thing.habitat;
  const isTelling = isOneOf(home, [...EVERYDAY_ROOMS, ...PLAYGROUNDS]);
  return isPlainPerson(lead) && !companionsHome(scene) && isTelling ? home : undefined;
}

/** Where a job is done, whatever its things' own homes: nobody picks apples in a kitchen. */
export function workplaceOf({ beats = [] }: { beats?: readonly Beat[] }, scene: Scene): string | undefined {
  const [first] = beats;
  const other = scene.actors.find(({ id }) => id !== undefined && [first?.what, first?.to].includes(id));
  if (scene.actors.some(({ name }) => name === 'clothesline')) return 'park';
  if (first?.does === 'scrub' && !other) return 'kitchen';
  if (isOneOf(first?.does, ['pick', 'harvest']) && other && isA(other, 'food')) return 'farm';
  return first?.does === 'feed' && other?.thing.plan === 'bird' ? 'park' : undefined;
}
