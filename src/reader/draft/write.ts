import * as limits from '../../script/limits.ts';
import type { Beat, Item, Member, Placement, Scene, Script } from '../../script/script.ts';
import { entitiesIn, isStaged, type Draft, type DraftBeat, type DraftScene, type Entity } from './draft.ts';

/** Each member's id, in the order of the cast. */
export type Ids = ReadonlyMap<Entity, string>;

const figuresOf = (entity?: Entity): Entity[] =>
  isStaged(entity) ? (entity.individuals?.filter(isStaged) ?? [entity]) : [];

/** Without the fields that say nothing. */
function trimmed<Fields extends object>(fields: Fields): Fields {
  const isSaid = (value: unknown): boolean =>
    value !== undefined && !(Array.isArray(value) && value.length === 0);
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => isSaid(value))) as Fields;
}

/** A garment is only a line in its wearer's outfit, unless it has a part to play. */
function outfitsOf({ scenes }: Draft): Set<Entity> {
  const acting = new Set(scenes.flatMap(({ beats }) => beats.flatMap(entitiesIn)));
  const isOnlyWorn = (entity: Entity): boolean => Boolean(entity.wearers) && !acting.has(entity);
  return new Set(scenes.flatMap(({ cast }) => [...cast].filter(isStaged).filter(isOnlyWorn)));
}

function idsOf(entities: readonly Entity[]): Ids {
  const taken = new Set<string>();
  return new Map(
    entities.map((entity) => {
      const { name, thing } = entity.member;
      const stem = (name?.toLowerCase() ?? thing!)
        .slice(0, limits.MAX_NAME_CHARACTERS - 3)
        .replaceAll(' ', '-');
      let id = stem;
      for (let turn = 2; taken.has(id); turn++) id = `${stem}-${turn}`;
      taken.add(id);
      return [entity, id];
    }),
  );
}

function memberOf(entity: Entity, id: string, outfits: ReadonlySet<Entity>): Member {
  const outfit = [...outfits]
    .filter(({ wearers }) => wearers!.flatMap(figuresOf).includes(entity))
    .map(({ member }) => member);
  const wears = outfit.map(({ thing, color }): Item => (color ? { thing: thing!, color } : thing!));
  const { thing, count, has, ...rest } = entity.member;
  return trimmed({
    id,
    thing: thing!,
    count: count === 1 ? undefined : count,
    // What is printed on a shirt is its wearer's.
    text: outfit.find(({ text }) => text)?.text,
    picture: outfit.find(({ picture }) => picture)?.picture,
    ...rest,
    has: has?.slice(0, limits.MAX_IN_A_LIST),
    wears: wears.slice(0, limits.MAX_IN_A_LIST),
  });
}

function sceneOf({ set, cast, start, beats }: DraftScene, ids: Ids): Scene {
  const all = (entity?: Entity): string[] => figuresOf(entity).flatMap((figure) => ids.get(figure) ?? []);
  const beatOf = (draft: DraftBeat): Beat => {
    const { who, what, to, from, with: aid, ...rest } = draft;
    const doers = [...new Set(who.flatMap(all))].slice(0, limits.MAX_IN_A_LIST);
    const others = { what: all(what)[0], to: all(to)[0], from: all(from)[0], with: all(aid)[0] };
    return trimmed({
      who: doers.length === 1 ? doers[0] : doers,
      does: rest.does,
      ...others,
      ...(rest as object),
      words: undefined,
    });
  };
  const worn = [...cast].flatMap((what) =>
    (what.wearers ?? []).map((who) => ({ who, is: 'with' as const, what })),
  );
  const placements = [...worn, ...start].flatMap(({ who, is, what }): Placement[] =>
    what && all(what).length === 0 ? [] : all(who).map((id) => trimmed({ who: id, is, what: all(what)[0] })),
  );
  return trimmed({
    ...set,
    cast: [...new Set([...cast].flatMap(all))],
    start: placements.slice(0, limits.MAX_PLACEMENTS),
    beats: beats.map(beatOf),
  });
}

/** Gives a draft's entities their ids, and writes it out. `outfits` are the entities that became `wears`. */
export function scriptOf(draft: Draft, prompt: string): { script: Script; ids: Ids; outfits: Set<Entity> } {
  const outfits = outfitsOf(draft);
  const cast = draft.scenes.flatMap((scene) => [...scene.cast]).filter((entity) => !outfits.has(entity));
  const ids = idsOf([...new Set(cast.flatMap(figuresOf))].slice(0, limits.MAX_MEMBERS));
  const script = trimmed<Script>({
    version: 1,
    prompt,
    ...draft.film,
    cast: [...ids].map(([entity, id]) => memberOf(entity, id, outfits)),
    scenes: draft.scenes.map((scene) => sceneOf(scene, ids)),
  });
  return { script, ids, outfits };
}
