import { colorOf, isNamed, isOn, largest } from '../anatomy/body.ts';
import { changed } from '../anatomy/surgery.ts';
import { boundsOfParts } from '../measure.ts';
import type { Thing } from '../model.ts';
import { group } from '../modelling/arrange.ts';
import { add } from '../modelling/placement.ts';
import { critter } from '../plans/critter.ts';
import { SKULL, solid } from '../plans/form.ts';
import { blend, CREAM } from '../plans/palette.ts';
import { broughtToLife } from './alive.ts';
import { coatOf } from './coats.ts';
import { frameOf } from './graft.ts';
import { LENDINGS } from './loans.ts';
import { onBodyOf } from './transplant.ts';

/** Cartoon animals are all about one size, in metres, so that a mouse can play an elephant. */
const METRES = { least: 1, most: 1.8 };
/** On two legs it needs ground. */
const ASHORE: Partial<Record<string, string>> = {
  underwater: 'beach',
  ocean: 'beach',
  lake: 'park',
  swamp: 'park',
  waterfall: 'woods',
  harbour: 'beach',
  sky: 'meadow',
};

/** The lowest that a tail may hang, in the body's own units. */
const HOCKS = 0.2;

/** Swings a long tail out behind, or its owner would stand on that instead of its feet. */
function withTailUp(thing: Thing): Thing {
  const tail = thing.parts.filter(isOn('tail', 'tailTip'));
  const pivot = thing.bones?.tail?.pivot;
  if (!pivot || tail.length === 0 || boundsOfParts(tail).min[1] > HOCKS) return thing;
  const raised = group({ at: pivot, turn: [75, 0, 0] }, group({ at: add([0, 0, 0], pivot, -1) }, tail));
  return { ...thing, parts: [...thing.parts.filter((part) => !tail.includes(part)), ...raised] };
}

/** An animal as a cartoon has it: on two legs and with hands, but with its own head, coat and tail. */
export function upright(animal: Thing): Thing {
  // A crab or an octopus is all head, and is known only by the whole of its shape.
  if (!animal.parts.some(isOn('head')) && (animal.bones?.creeperL ?? animal.bones?.tentacles)) {
    const stiffened = changed({ ...animal, bones: {}, sockets: {} }, (part) => ({ ...part, bone: 'root' }));
    return {
      ...broughtToLife({ ...stiffened, habitat: 'beach', flat: true }, true),
      flat: false,
      category: 'animal',
    };
  }
  const { hide } = frameOf(animal);
  const feet = animal.parts.filter(isNamed('hoof', 'foot'));
  const body = critter({
    metres: Math.max(METRES.least, Math.min(METRES.most, animal.metres)),
    habitat: ASHORE[animal.habitat ?? ''] ?? animal.habitat,
    fur: hide,
    belly: animal.pattern ? undefined : blend(hide, CREAM, 0.45),
    paws: feet.length > 0 ? colorOf(largest(feet)) : hide,
    headSize: 0.36,
    body: { at: [0, 0.86, 0], radii: [0.42, 0.54, 0.38] },
    armLength: 0.66,
    head: solid(hide, SKULL),
  });
  const extras = [
    animal.pattern && coatOf(animal),
    animal.parts.some(isOn('tail')) && LENDINGS.tail(animal),
    animal.parts.some(isNamed('shell')) && LENDINGS.shell(animal),
  ];
  return withTailUp(
    extras.reduce<Thing>((thing, graft) => (graft ? graft(thing) : thing), onBodyOf(animal, body)),
  );
}
