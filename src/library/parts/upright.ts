import { colorOf, isNamed, isOn, largest } from '../anatomy/body.ts';
import type { Thing } from '../model.ts';
import { critter } from '../plans/critter.ts';
import { SKULL, solid } from '../plans/form.ts';
import { blend, CREAM } from '../plans/palette.ts';
import { coatOf } from './coats.ts';
import { frameOf } from './graft.ts';
import { LENDINGS } from './loans.ts';
import { onBodyOf } from './transplant.ts';

/** Cartoon animals are all about one size, in metres, so that a mouse can play an elephant. */
const METRES = { least: 1, most: 1.8 };

/** An animal as a cartoon has it: on two legs and with hands, but with its own head, coat and tail. */
export function upright(animal: Thing): Thing {
  const { hide } = frameOf(animal);
  const feet = animal.parts.filter(isNamed('hoof', 'foot'));
  const body = critter({
    metres: Math.max(METRES.least, Math.min(METRES.most, animal.metres)),
    habitat: animal.plan === 'fish' ? 'beach' : animal.habitat,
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
  return extras.reduce<Thing>((thing, graft) => (graft ? graft(thing) : thing), onBodyOf(animal, body));
}
