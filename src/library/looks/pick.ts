import { seedOf, type Random } from '../../screenplay/random.ts';
import type { Look } from '../../screenplay/variant.ts';
import type { Looks } from '../model.ts';

type Choices<Key extends keyof Look> = readonly NonNullable<Look[Key]>[];

// A choice that is listed twice is twice as likely.
const GENDERS: Choices<'gender'> = ['female', 'male'];
const AGES: Choices<'age'> = ['young', 'young', 'adult', 'adult', 'adult', 'adult', 'adult', 'old'];
const SKINS: Choices<'skin'> = ['pale', 'light', 'tan', 'brown', 'dark'];
const BUILDS: Choices<'build'> = ['average', 'average', 'average', 'average', 'thin', 'stout'];
const BEARDS: Choices<'beard'> = ['none', 'none', 'none', 'moustache', 'short'];
const HAIR: Record<string, Choices<'hair'>> = {
  female: ['long', 'long', 'ponytail', 'bun', 'curly'],
  girl: ['pigtails', 'pigtails', 'ponytail', 'long', 'curly'],
  male: ['short', 'short', 'short', 'curly', 'spiky', 'bald'],
  boy: ['short', 'short', 'curly', 'spiky'],
};
const FAIR_HAIR: Choices<'hairColor'> = ['black', 'brown', 'brown', 'yellow', 'red'];
const DARK_HAIR: Choices<'hairColor'> = ['black', 'black', 'brown'];
const OLD_HAIR: Choices<'hairColor'> = ['grey', 'white'];
const CLOTHES: Choices<'clothes'> = [
  '#3585e8',
  '#ee4266',
  '#2fbf71',
  '#ff8a3d',
  '#9b5cd9',
  '#ffc93c',
  '#22b8c9',
];

/** Gives each member a turn at the clothes' colours. It goes by the id, so that an edit to one seldom moves another's. */
export function withTurns<Member extends { id: string }>(
  cast: readonly Member[],
): (Member & { turn: number })[] {
  const taken = new Set<number>();
  return cast.map((member) => {
    let turn = seedOf(member.id) % CLOTHES.length;
    while (taken.size < CLOTHES.length && taken.has(turn)) turn = (turn + 1) % CLOTHES.length;
    taken.add(turn);
    return { ...member, turn };
  });
}

const hasBeard = ({ beard = 'none' }: Look): boolean => beard !== 'none';

/**
 * Fills in what was not asked for. The word's own meaning comes first and chance second; the job plays no part.
 * Every feature takes one draw, whether or not it is used, so asking for one does not change the luck of the rest.
 * Clothes are not drawn but handed out by `turn`, so that people who are together are dressed apart.
 */
export function pickLook(
  asked: Look,
  { means, keeps = [], casual }: Looks,
  random: Random,
  turn: number,
): Look {
  const given = { ...means, ...asked };
  // A king's beard and a wizard's hair go with their gender, and not onto a woman.
  const isRecast = Boolean(means?.gender) && given.gender !== means?.gender;
  const either = <Key extends keyof Look>(key: Key, choices: Choices<Key>): Look[Key] => {
    const drawn = random.pick(choices);
    return keeps.includes(key) && !(isRecast && (key === 'hair' || key === 'beard'))
      ? asked[key]
      : (given[key] ?? drawn);
  };
  const gender = either('gender', hasBeard(given) || given.hair === 'bald' ? ['male'] : GENDERS);
  const age = either('age', AGES);
  const skin = either('skin', SKINS);
  const isYouth = age === 'child' || age === 'young';
  const [styles, youthfulStyles] = gender === 'female' ? [HAIR.female!, HAIR.girl!] : [HAIR.male!, HAIR.boy!];
  const shades = skin === 'pale' || skin === 'light' ? FAIR_HAIR : DARK_HAIR;
  const hair = either('hair', isYouth ? youthfulStyles : styles);
  const look: Look = {
    gender,
    age,
    skin,
    // Whoever has a colour of hair has hair.
    hair: hair === 'bald' && asked.hairColor && !given.hair ? 'short' : hair,
    hairColor: either('hairColor', age === 'old' ? OLD_HAIR : shades),
    beard: either('beard', gender === 'male' && !isYouth ? BEARDS : ['none']),
    beardColor: asked.beardColor,
    build: either('build', age === 'child' ? ['average'] : BUILDS),
    clothes: casual ? CLOTHES[turn % CLOTHES.length] : undefined,
  };
  return Object.fromEntries(Object.entries(look).filter(([, value]) => value !== undefined));
}
