import type { Row } from '../../../rules.ts';
import { any } from './kinship.ts';

const DRIVEN = any('train toy_train subway car truck bus locomotive');

/** When a word for a place, or one that suggests a place, says nothing of where the scene is. Slots: the word, the three
 * words before it, and all the words of the prompt. */
export const FALSE_PLACES: readonly Row<'no place'>[] = [
  ['"rooftop" "on"|"onto"|"from"|"off"|"to" "then"', 'no place', 'is a thing to stand on'],
  ['"fire" "by"|"beside"|"near"|"next_to"|"of"|"around"', 'no place', 'is a hearth'],
  ['"sand" * "truck"|"excavator"|"wheelbarrow"|"dump_truck"|"builder"', 'no place', 'is a load'],
  [
    '"bar" * "vault"|"pole_vaulter"|"jumper"|"gymnast"|"clear"|"barbell"',
    'no place',
    'is jumped over or swung on',
  ],
  ['"bar" * "goalkeeper"|"goalie"|"goal"', 'no place', 'is the top of a goal'],
  ['"dock" * "robot_vacuum"|"phone"', 'no place', 'is a charger'],
  ['"ice" * "blender"|"glass"|"drink"|"eyebrow"|"knee"|"cup"|"bucket"', 'no place', 'is in cubes'],
  ['"sand" * "hourglass"|"stingray"|"seabed"', 'no place', 'is no beach'],
  ['"lava" * "cake"|"lamp"', 'no place', 'is no volcano’s'],
  ['"runway" * "gymnast"|"model"|"athlete"|"vault"', 'no place', 'is run or walked down'],
  [
    '"shave"|"shaving" * "plank"|"wood"|"pencil"|"carpenter"|"ice"|"chocolate"',
    'no place',
    'is not of a beard',
  ],
  [`"tunnel" * ${DRIVEN}`, 'no place', 'is driven through'],
  [
    `"rail"|"line" * ${any('hang hanger grab grip skateboard skateboarder skater clothes stairs towel')}`,
    'no place',
    'is held or hung on',
  ],
  ['"cricket" "a"|"the"|"two" !"play"+!"ball"+!"match"+!"bat"', 'no place', 'is the insect'],
  ['"water" "soapy"|"hot"|"boiling"|"warm"|"soda"|"sparkling"|"some"', 'no place', 'is in a vessel'],
  [`"bank" * ${any('river lake stream pond creek water swim')}`, 'no place', 'is the water’s edge'],
  [`"bar" ${any('iron metal steel gold candy chocolate granola pull wooden')}`, 'no place', 'is a thing'],
  ['"station" * "toy_train"', 'no place', 'is a toy'],
  [
    `"ring"|"court"|"bar"|"club" "a"|"his"|"her" ${any('finger chocolate soap metal iron golf diamond')}`,
    'no place',
    'is a thing',
  ],
  ['"blanket"|"pillow"|"bed" "as"|"like"|"flower"|"river"|"truck"', 'no place', 'is in no bedroom'],
  [
    '"cactus"|"palm_tree"|"coconut" * "pot"|"windowsill"|"bubble"|"balloon"|"desk"',
    'no place',
    'is a house plant',
  ],
  ['"bathe"|"bath" * "bird"|"sparrow"|"elephant"|"puddle"', 'no place', 'is had out of doors'],
];
