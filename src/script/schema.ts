import * as v from 'valibot';
import { MAX_FIGURES, MAX_PROMPT_CHARACTERS } from '../screenplay/limits.ts';
import * as terms from '../screenplay/terms.ts';
import * as limits from './limits.ts';

const about = <Schema extends v.GenericSchema>(description: string, schema: Schema) =>
  v.pipe(schema, v.description(description));
const maybe = <Schema extends v.GenericSchema>(description: string, schema: Schema) =>
  v.optional(about(description, schema));
const listOf = <Schema extends v.GenericSchema>(item: Schema, most = limits.MAX_IN_A_LIST) =>
  v.pipe(v.array(item), v.maxLength(most));
const between = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const wholeBetween = (least: number, most: number) => v.pipe(between(least, most), v.integer());

const name = v.pipe(v.string(), v.minLength(1), v.maxLength(limits.MAX_NAME_CHARACTERS));
const text = v.pipe(v.string(), v.maxLength(limits.MAX_TEXT_CHARACTERS));
const hex = v.pipe(v.string(), v.regex(/^#([0-9a-fA-F]{3}){1,2}$/));
const color = v.union([v.picklist(terms.COLOR_NAMES), hex]);
const nudge = between(-limits.MAX_NUDGE, limits.MAX_NUDGE);
const feeling = v.picklist(terms.FEELINGS);

/** A garment or a part: by name, or by name and colour. */
const item = v.union([name, v.strictObject({ thing: name, color: v.optional(color) })]);

const look = v.strictObject({
  hair: v.optional(
    v.picklist(['bald', 'short', 'long', 'curly', 'ponytail', 'pigtails', 'bun', 'spiky', 'afro', 'mohawk']),
  ),
  hairColor: v.optional(color),
  beard: v.optional(v.picklist(['none', 'moustache', 'short', 'long'])),
  beardColor: v.optional(color),
  age: v.optional(v.picklist(['child', 'young', 'adult', 'old'])),
  skin: v.optional(v.picklist(['pale', 'light', 'tan', 'brown', 'dark'])),
  build: v.optional(v.picklist(['thin', 'average', 'stout', 'muscular'])),
  gender: v.optional(v.picklist(['female', 'male'])),
});

const finish = v.picklist([...terms.MATERIALS, ...terms.COATINGS]);

const appearance = {
  color: maybe('A named colour, or one such as #ff8800.', color),
  size: v.optional(v.picklist(terms.SIZE_NAMES)),
  finish: maybe('What it is made of, or covered with.', finish),
  details: maybe(
    "Parts of it that differ from the rest, such as a house's roof or the liquid in a glass.",
    listOf(v.strictObject({ part: name, color: v.optional(color), finish: v.optional(finish) })),
  ),
  has: maybe('Parts added to its body, such as wings or horns.', listOf(item)),
};

const member = v.strictObject({
  id: about('What beats call it. Each member has its own.', name),
  thing: about("The library's name for it: one of listLibrary()'s things or cutouts.", name),
  name: maybe('Its given name, such as Rex.', name),
  count: v.optional(wholeBetween(1, limits.MAX_COUNT)),
  ...appearance,
  wears: v.optional(listOf(item)),
  look: maybe("A person's looks. The seed picks what is left out.", look),
  feels: maybe('Its mood until a beat changes it.', feeling),
  text: maybe('Writing that it bears, as on a sign, a cake or a shirt.', text),
  picture: maybe('A thing whose picture it bears.', name),
  mix: maybe(
    'What its figures are in turn, when they differ: a family, or red and blue balloons.',
    listOf(v.strictObject({ thing: v.optional(name), color: v.optional(color) })),
  ),
  nudge: maybe(
    'Moves it along the floor from where the director puts it: [right, toward the audience], in stage units.',
    v.strictTuple([nudge, nudge]),
  ),
});

const placement = v.strictObject({
  who: name,
  is: about(
    'How it stands to `what`. With no `what`, left, right, background and foreground are parts of the stage.',
    v.picklist([
      'left',
      'right',
      'above',
      'below',
      'on',
      'in',
      'behind',
      'front',
      'beside',
      'around',
      'facing',
      'riding',
      'holding',
      'with',
      'background',
      'foreground',
      'open',
    ]),
  ),
  what: v.optional(name),
});

const camera = v.strictObject({
  move: v.optional(v.picklist(terms.CAMERA_MOVE_NAMES)),
  framing: v.optional(v.picklist(terms.FRAMINGS)),
  angle: v.optional(v.picklist(terms.CAMERA_ANGLE_NAMES)),
  follow: v.optional(v.boolean()),
  slowMotion: v.optional(v.boolean()),
});

const beat = v.strictObject({
  who: maybe(
    'The id of the doer, or of each. With none, it happens to `what` by itself or, if it takes hands, a person does it.',
    v.union([name, listOf(name)]),
  ),
  does: about("A verb's base form: one of listLibrary()'s verbs.", name),
  what: maybe('The id of what it is done to.', name),
  where: maybe(
    'Where the doer, or `what`, goes: against `to` or, with no `to`, across the stage.',
    v.picklist(terms.WHERES),
  ),
  to: maybe('The id of the goal, receiver or listener.', name),
  from: maybe('The id of where it starts, or whom it is taken from.', name),
  with: maybe('The id of a tool or a companion.', name),
  part: maybe(
    "Where on a body it is done: on that of `to` or `what` or, if neither is alive, on the doer's own.",
    v.picklist(terms.BODY_PARTS),
  ),
  becomes: maybe(
    'What is different afterwards, about `what` or else about the doer.',
    v.strictObject({
      thing: v.optional(name),
      count: v.optional(wholeBetween(1, limits.MAX_COUNT)),
      ...appearance,
      look: v.optional(look),
    }),
  ),
  text: maybe('What is said, sung or written, or the words of a caption or a title.', text),
  feels: maybe("The doer's mood from this beat on.", feeling),
  together: maybe('Happens at the same time as the beat before.', v.boolean()),
  ongoing: maybe('Goes on and on, as "eating" does, with no end to show.', v.boolean()),
  seconds: v.optional(between(limits.MIN_BEAT_SECONDS, limits.MAX_BEAT_SECONDS)),
  pace: v.optional(v.picklist(['slow', 'fast'])),
  camera: v.optional(camera),
});

const units = between(-100, 100);
const point = v.strictTuple([units, units, units]);
const laps = { laps: wholeBetween(-100, 100), offset: units };

const mark = v.strictObject({
  who: name,
  position: point,
  yaw: between(-720, 720),
  scale: between(0.0001, 1000),
  path: v.optional(
    v.union([
      v.strictObject({
        kind: v.picklist(['circuit', 'pace']),
        radii: v.strictTuple([units, units]),
        ...laps,
      }),
      v.strictObject({ kind: v.literal('cross'), travel: point, ...laps }),
    ]),
  ),
});

const scene = v.strictObject({
  world: maybe(
    "One of listLibrary()'s worlds. Left out, it is the last scene's, or where the cast lives.",
    name,
  ),
  hour: v.optional(v.picklist(terms.HOURS)),
  weather: v.optional(v.picklist(terms.WEATHERS)),
  ground: maybe(
    'The colour of its land or water, and of what grows there. With two, it turns from the first to the second.',
    v.union([color, v.strictTuple([color, color])]),
  ),
  effects: v.optional(listOf(name)),
  ashore: maybe('In a world of water, stands the cast on land beside it.', v.boolean()),
  backdrop: maybe('A plain colour in place of the world.', v.union([color, v.literal('transparent')])),
  side: maybe('Keeps the cast to one side, to leave room for a headline.', v.picklist(['left', 'right'])),
  camera: v.optional(camera),
  cast: maybe(
    'Ids of members who are there although no beat or placement names them. A member that no scene names is in all.',
    listOf(name, limits.MAX_MEMBERS),
  ),
  start: maybe('How things stand when the scene opens.', listOf(placement, limits.MAX_PLACEMENTS)),
  beats: maybe('What happens, in order.', listOf(beat, limits.MAX_BEATS)),
  marks: maybe(
    'Written by an edit, to hold figures where they stood. Leave it out of a new script.',
    listOf(mark, MAX_FIGURES),
  ),
  seconds: maybe('The length of a scene whose actions only loop.', between(1, limits.MAX_CLIP_SECONDS)),
});

/** The shape of a script. Its names and ids are checked against the library in `check.ts`. */
export const scriptSchema = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.literal(1),
  seed: v.optional(wholeBetween(0, Number.MAX_SAFE_INTEGER)),
  // An emoji takes two of a string's units.
  prompt: maybe('The words on the title card.', v.pipe(v.string(), v.maxLength(2 * MAX_PROMPT_CHARACTERS))),
  style: v.optional(v.picklist(terms.FILM_STYLES)),
  pace: v.optional(v.picklist(['slow', 'fast'])),
  ring: maybe('False leaves out the portal ring.', v.boolean()),
  cast: v.optional(listOf(member, limits.MAX_MEMBERS)),
  scenes: v.optional(listOf(scene, limits.MAX_SCENES)),
});
