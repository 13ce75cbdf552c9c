import { THING_FILES } from '../../library/generated/files.ts';
import { loadThing, loadWorld } from '../../library/load.ts';
import { VERBS } from '../../library/verbs/index.ts';
import type { Model } from '../../library/model.ts';
import type { Screenplay, Shot } from '../../screenplay/screenplay.ts';
import { spelledOut, type Member, type Scene, type Script } from '../../script/script.ts';
import { colorNameOf, colorsOf } from './colors.ts';
import { eventsIn } from './events.ts';
import type { Film, Setting, Subject, Trait } from './film.ts';

/** What a viewer would call a piece that the director adds to a set. */
const SET_PIECES: Record<string, string[] | undefined> = {
  worktop: ['table', 'desk', 'bench'],
  islet: ['rock', 'lily pad'],
  bank: ['rock', 'bush'],
  strand: ['rock'],
  'ice shelf': ['iceberg'],
};

const partsOf = ({ parts }: Model): string[] => [
  ...new Set(parts.flatMap(({ name, bone }) => name ?? bone?.replace(/[A-Z].*/, '') ?? [])),
];

function traitsOf({ color, size, finish, feels, picture, wears = [], has = [] }: Member): Trait[] {
  const plain = Object.entries({ color: color && colorNameOf(color), size, finish, feels, picture });
  const items = Object.entries({ wears, has }).flatMap(([field, list]) =>
    list.map(spelledOut).flatMap(({ thing, color }) => [
      { field, value: thing },
      { field: 'color', value: color && colorNameOf(color), item: thing },
    ]),
  );
  return [...plain.map(([field, value]) => ({ field, value })), ...items].filter(
    (trait): trait is Trait => trait.value !== undefined,
  );
}

/** The script's members, and what its verbs bring with them: "drives" shows a car as surely as "drives a car". */
function membersOf({ cast = [], scenes = [] }: Script, screenplay: Screenplay): Member[] {
  const verbs = scenes.flatMap(({ beats = [] }) => beats.map(({ does }) => VERBS.get(does)!));
  const implied = new Set(verbs.flatMap(({ object, tool }) => [object, tool]));
  const staged = cast.flatMap((member) => {
    const role = screenplay.cast.find(({ id }) => id === member.id);
    return role ? { ...member, count: role.count } : [];
  });
  const brought = screenplay.cast.filter(({ id, thing }) => id === undefined && implied.has(thing));
  return [...staged, ...brought.map(({ thing }) => ({ id: thing, thing }))];
}

async function subjectOf(member: Member, { cast, shots }: Screenplay): Promise<Subject> {
  const { id, thing, count = 1, wears = [] } = member;
  const model = await loadThing(thing);
  const garments = wears
    .map(spelledOut)
    .filter((item) => item.thing in THING_FILES)
    .map(async (item) => [item.thing, colorsOf(await loadThing(item.thing))] as const);
  const figures = shots.flatMap((shot) => shot.figures).filter(({ role }) => cast[role]!.id === id);
  const own = {
    colors: colorsOf(model),
    garmentColors: Object.fromEntries(await Promise.all(garments)),
    parts: partsOf(model),
    actions: figures.map(({ action }) => action),
  };
  return {
    ids: [id],
    thing,
    category: model.category,
    plan: model.plan,
    count,
    traits: traitsOf(member),
    own,
  };
}

/** "A fox and another fox" is two foxes. */
function merged(subjects: readonly Subject[]): Subject[] {
  const byLooks = new Map<string, Subject>();
  for (const subject of subjects) {
    const looks = JSON.stringify([subject.thing, subject.traits]);
    const twin = byLooks.get(looks);
    const both = twin && { ...twin, ids: [...twin.ids, ...subject.ids], count: twin.count + subject.count };
    byLooks.set(looks, both ?? subject);
  }
  return [...byLooks.values()];
}

async function settingOf(shot: Shot, { cast }: Screenplay, scene: Scene = {}): Promise<Setting> {
  if (shot.backdrop) return { world: `${shot.backdrop} backdrop`, named: [], scenery: [] };
  const { byDay } = await loadWorld(shot.world);
  const name = (/^(day|dawn)$/.test(shot.hour ?? '') && byDay) || shot.world;
  const world = await loadWorld(name);
  const hasSky = /^(land|water|air)$/.test(world.setting);
  const hour = shot.hour ?? world.hour;
  const weather = shot.weather === name ? undefined : shot.weather;
  const named = {
    world: scene.world,
    hour: hasSky && scene.hour && hour !== world.hour,
    weather: hasSky && weather,
  };
  const pieces = world.scenery.flatMap(({ name, model }) => [
    name,
    ...(model.separate ? partsOf(model) : []),
  ]);
  const extras = shot.figures.flatMap(({ role }) => (cast[role]!.id === undefined ? cast[role]!.thing : []));
  return {
    world: name,
    ...(hasSky && { hour, weather }),
    named: (['world', 'hour', 'weather'] as const).filter((field) => named[field]),
    scenery: [
      name,
      ...pieces,
      ...extras,
      ...shot.effects.flatMap((effect) => SET_PIECES[effect] ?? effect),
      ...(shot.puffs ?? []).map(({ stuff }) => stuff.replace(/s$/, '')),
      ...world.places,
      ...world.hints,
    ],
  };
}

/** What a viewer can tell from a screenplay. `script` is what was asked for, before the director chose any world. */
export async function study(script: Script, screenplay: Screenplay): Promise<Film> {
  const { scenes = [] } = script;
  const members = membersOf(script, screenplay);
  const [all, settings] = await Promise.all([
    Promise.all(members.map((member) => subjectOf(member, screenplay))),
    Promise.all(screenplay.shots.map((shot, at) => settingOf(shot, screenplay, scenes[at]))),
  ]);
  const subjects = merged(all);
  return { subjects, settings, events: eventsIn(scenes, subjects) };
}
