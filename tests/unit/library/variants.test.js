import fc from 'fast-check';
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { withFeelings } from '../../../src/library/feelings/feel.ts';
import { THING_WORDS } from '../../../src/library/generated/catalog.ts';
import { loadThing } from '../../../src/library/load.ts';
import { withTurns } from '../../../src/library/looks/pick.ts';
import { boundsOf, boundsOfParts } from '../../../src/library/measure.ts';
import { MOTIONS } from '../../../src/library/motions/index.ts';
import { LOANS } from '../../../src/library/parts/loan-names.ts';
import { PART_NAMES } from '../../../src/library/parts/names.ts';
import { varyCrowds } from '../../../src/library/variants/crowds.ts';
import { loadVariant } from '../../../src/library/variants/load.ts';
import { variantOf } from '../../../src/library/variants/variant-of.ts';
import { GARMENT_NAMES, isTailored } from '../../../src/library/wardrobe/names.ts';
import { MAX_THINGS_IN_A_SHOT } from '../../../src/screenplay/limits.ts';
import { FEELINGS } from '../../../src/screenplay/terms.ts';
import { modelKey } from '../../../src/screenplay/variant.ts';
import { Skeleton } from '../../../src/stage/rig/skeleton.ts';

const names = Object.keys(THING_WORDS);
const things = Object.fromEntries(
  await Promise.all(names.map(async (name) => [name, await loadThing(name)])),
);
const living = names.filter((name) => /^(person|animal|creature)$/.test(things[name].category));
const people = names.filter((name) => things[name].category === 'person');
const seeds = Array.from({ length: 200 }, (_, seed) => seed);

const lookOf = (thing, seed, member = {}) => variantOf({ id: 'it', ...member }, things[thing], seed)?.look;
const varied = (thing, member, rehearse) =>
  loadVariant(thing, variantOf({ id: 'it', ...member }, things[thing], 7), rehearse);
const named = ({ parts }, name) => parts.filter((part) => part.name === name);
const paintsOf = (parts) => parts.map(({ paint }) => paint);

/** Finite throughout, with every part and socket on a bone, and every bone after its parent. */
function faultsOf({ parts, bones = {}, sockets = {} }) {
  const order = ['root', ...Object.keys(bones).filter((name) => name !== 'root')];
  const isLoose = ({ bone = 'root' }) => !order.includes(bone);
  const isOrphan = (name) => !order.slice(0, order.indexOf(name)).includes(bones[name].parent ?? 'root');
  return [
    ...(JSON.stringify([parts, bones, sockets]).includes('null') ? ['not finite'] : []),
    ...[...parts, ...Object.values(sockets)].filter(isLoose).map(({ bone }) => `no bone ${bone}`),
    ...order
      .slice(1)
      .filter(isOrphan)
      .map((name) => `orphan ${name}`),
  ];
}

/** The parts that are not shrunk away, with some motions played over the ambient one. */
function shown(thing, ...motions) {
  const skeleton = new Skeleton(thing);
  for (const motion of [thing.ambient, ...motions]) skeleton.add(skeleton.bind(motion), 0);
  skeleton.solve();
  const sizeOf = ({ bone = 'root' }) =>
    new Vector3().setFromMatrixScale(skeleton.joints[skeleton.names.indexOf(bone)].matrix).x;
  return thing.parts.filter((part) => sizeOf(part) > 0.01);
}

describe('a look', () => {
  test('is the same for one seed and id, and differs with either', () => {
    expect(lookOf('man', 1)).toEqual(lookOf('man', 1));
    expect(new Set(seeds.map((seed) => JSON.stringify(lookOf('man', seed)))).size).toBeGreaterThan(150);
    expect(
      new Set(seeds.map((id) => JSON.stringify(lookOf('man', 1, { id: `${id}` })))).size,
    ).toBeGreaterThan(150);
  });

  test('dresses the people of one clip in different colours', () => {
    for (const seed of seeds) {
      const clothes = withTurns(['a', 'b', 'c', 'd'].map((id) => ({ id: id + seed }))).map(
        (member) => lookOf('man', seed, member).clothes,
      );
      expect(new Set(clothes).size).toBe(4);
    }
  });

  test('owes nothing to a job', () => {
    for (const job of ['nurse', 'builder', 'robber', 'scientist', 'teacher', 'soldier'])
      expect(seeds.map((seed) => lookOf(job, seed))).toEqual(seeds.map((seed) => lookOf('doctor', seed)));
    const women = seeds.filter((seed) => lookOf('doctor', seed).gender === 'female');
    expect(Math.abs(women.length - 100)).toBeLessThan(25);
  });

  test('keeps to what the word means', () => {
    for (const seed of seeds) {
      expect(lookOf('girl', seed)).toMatchObject({ gender: 'female', age: 'child', beard: 'none' });
      expect(lookOf('old man', seed)).toMatchObject({ gender: 'male', age: 'old' });
      expect(lookOf('santa', seed)).toEqual({ gender: 'male' });
    }
  });

  test('keeps the rest when one feature is asked for', () => {
    for (const seed of seeds)
      expect(lookOf('woman', seed, { look: { hairColor: 'blue' } })).toEqual({
        ...lookOf('woman', seed),
        hairColor: 'blue',
      });
  });

  test('is left to the words for a creature or a hidden face', () => {
    expect(['dog', 'vampire', 'knight'].map((thing) => lookOf(thing, 1))).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  test('puts a beard on an animal too', async () => {
    expect(named(await varied('pig', { look: { beard: 'long', age: 'old' } }), 'beard')).not.toEqual([]);
  });

  test('shows on every one of the people', async () => {
    const look = {
      hair: 'long',
      hairColor: '#123456',
      beard: 'long',
      skin: 'dark',
      age: 'old',
      build: 'stout',
    };
    for (const name of people) {
      const person = await varied(name, { look });
      expect(faultsOf(person), name).toEqual([]);
      expect(new Set(paintsOf([...named(person, 'hair'), ...named(person, 'beard')])), name).toEqual(
        new Set(['#123456']),
      );
      expect(paintsOf(person.parts), name).toContain('#82502f');
      expect(named(await varied(name, { look: { hair: 'bald' } }), 'hair'), name).toEqual([]);
    }
  });
});

describe('a crowd', () => {
  const roleOf = (id, count) => ({ thing: 'person', variant: variantOf({ id, count }, things.person, 3) });
  const figuresOf = (role, count) => Array.from({ length: count }, () => ({ role }));

  test('has as many looks as a shot has draw calls to spare, and the same ones in every shot', () => {
    const cast = [roleOf('a', 20), roleOf('b', 20), ...names.slice(0, 6).map((thing) => ({ thing }))];
    const full = cast.flatMap((_, role) => figuresOf(role, role < 2 ? 20 : 1));
    const { shots } = varyCrowds({ cast, shots: [{ figures: full }, { figures: figuresOf(0, 20) }] });
    expect(new Set(shots[0].figures.map(({ role, take }) => modelKey(cast[role], { take }))).size).toBe(
      MAX_THINGS_IN_A_SHOT,
    );
    expect(shots[1].figures).toEqual(shots[0].figures.slice(0, 20));
  });

  test('holds and wears things in the same places', async () => {
    const { look, others } = roleOf('a', 20).variant;
    const { sockets } = await loadVariant('person', { look });
    for (const other of others)
      expect((await loadVariant('person', { look: other })).sockets).toEqual(sockets);
  });
});

describe('a garment', () => {
  test('is a thing of its own too', async () => {
    for (const name of GARMENT_NAMES) expect((await loadThing(name)).parts.length, name).toBeGreaterThan(0);
  });

  test.each([
    ['trousers', ['legL', 'legR', 'shinL', 'shinR']],
    ['raincoat', ['armL', 'armR', 'forearmL', 'forearmR', 'skirt']],
    ['boots', ['shinL', 'shinR']],
    ['gloves', ['handL', 'handR']],
  ])('moves with the limbs, in its colour: %s', async (thing, limbs) => {
    for (const wearer of ['woman', 'panda']) {
      const { parts } = await varied(wearer, { wears: [{ thing, color: '#f80' }] });
      const bones = parts.filter(({ paint }) => paint === '#ff8800').map(({ bone }) => bone);
      expect(bones).toEqual(expect.arrayContaining(limbs));
    }
  });

  test('goes outside the one under it, in whichever order they are named', async () => {
    const man = await varied('man', { wears: ['coat', 'shirt'] });
    const [coat, shirt] = ['coat', 'shirt'].map((name) => boundsOfParts(named(man, name).slice(0, 1)));
    expect(coat.max[2]).toBeGreaterThan(shirt.max[2]);
  });

  test('is left to be mounted where there is no body to cut it to', () => {
    expect([isTailored('coat', things.apple), isTailored('hat', things.man)]).toEqual([false, false]);
    expect(variantOf({ id: 'it', wears: ['coat'] }, things.apple, 1)).toBeUndefined();
  });
});

describe('an added part', () => {
  test.each(PART_NAMES)('changes a body of any plan: %s', async (part) => {
    const lacking = { legs: ['fish', 'apple'], 'face and limbs': ['apple', 'chair', 'car'] };
    const bodies = lacking[part] ?? ['pig', 'panda', 'owl', 'octopus', 'car'];
    for (const name of bodies) {
      const thing = await varied(name, { has: [part] });
      expect(faultsOf(thing), name).toEqual([]);
      expect(thing.parts, name).not.toEqual(things[name].parts);
    }
  });

  test.each(['horse', 'man', 'penguin', 'whale', 'car'])(
    'makes a winged %s fly, and beat them',
    async (name) => {
      const thing = await varied(name, { has: ['wings'] });
      const { fly } = { ...MOTIONS[thing.plan], ...thing.motions };
      const beating = [...fly.tracks, ...(thing.ambient?.tracks ?? [])].filter(({ keys }) => keys.length > 1);
      expect(thing.natural).toBe('fly');
      expect(beating.map(({ bone }) => bone)).toContain(named(thing, 'wing')[0].bone);
    },
  );

  test('gives every head the same feeling', async () => {
    const sad = (thing) => withFeelings(thing, ['sad']);
    const [one, three] = [sad(things.dog), await varied('dog', { has: ['three heads'] }, sad)];
    const eyesOf = (dog) => named({ parts: shown(dog, dog.motions.sad) }, 'eye').length;
    expect(eyesOf(three)).toBe(eyesOf(one) * 3);
  });

  test("puts one thing's head on another's body", async () => {
    const { plan, parts } = await varied('owl', { has: ['tiger body'] });
    expect(plan).toBe('quadruped');
    expect(paintsOf(parts.filter(({ bone }) => bone === 'head'))).toContain(things.owl.coat[0]);
    expect(paintsOf(parts.filter(({ bone }) => bone === 'legL'))).toContain(things.tiger.coat[0]);
  });
});

describe('a borrowed part', () => {
  const animals = names.filter((name) => things[name].category === 'animal');

  test.each(LOANS)('can come from any animal and go to any: %s', async (loan) => {
    for (const [index, lender] of animals.entries()) {
      const name = animals[(index * 7 + LOANS.indexOf(loan) + 1) % animals.length];
      expect(faultsOf(await varied(name, { has: [`${lender} ${loan}`] })), `${name}, ${lender}`).toEqual([]);
    }
  });

  test.each(['pig', 'shark', 'penguin'])("stands a %s on the lender's legs, on the ground", async (name) => {
    const thing = await varied(name, { has: ['flamingo legs'] });
    const shinsOf = ({ parts }) => new Set(paintsOf(parts.filter(({ bone }) => bone === 'shinL')));
    expect([...shinsOf(thing)]).toEqual(expect.arrayContaining([...shinsOf(things.flamingo)]));
    expect(boundsOf(thing).min[1]).toBeCloseTo(0, 1);
  });

  test("leaves the head its own colour under another's coat", async () => {
    const wolf = await varied('wolf', { has: ['tiger coat'] });
    const paintsOn = (bone) => paintsOf(wolf.parts.filter((part) => part.bone === bone));
    expect(paintsOn('head')).toContain(things.wolf.coat[0]);
    expect(paintsOn('body')).toContain(things.tiger.coat[0]);
    expect(wolf.parts.some(({ grain }) => grain?.pattern === 'stripes')).toBe(true);
  });
});

describe('a thing that is brought to life', () => {
  test('has eyes and a sound model, whatever it is', async () => {
    for (const name of names.filter((each, index) => index % 4 === 0 && !living.includes(each))) {
      const thing = await varied(name, { has: ['face and limbs'] });
      expect(faultsOf(thing), name).toEqual([]);
      expect(thing.bones.eyeL, name).toBeDefined();
    }
  });

  test('walks like a person, and still opens', async () => {
    const { plan, motions } = await varied('refrigerator', { has: ['face and limbs'] });
    expect(plan).toBe('biped');
    expect(motions.open).toEqual(things.refrigerator.motions.open);
  });
});

test("a hat takes the place of a costume's own, and a scarf does not", async () => {
  expect(named(await varied('chef', { wears: ['party hat'] }), 'hat')).toEqual([]);
  expect(named(await varied('chef', { wears: ['scarf'] }), 'hat')).not.toEqual([]);
});

describe('a feeling', () => {
  test('changes the face of every living thing, and leaves it as it was at rest', () => {
    for (const [index, name] of living.entries()) {
      const feeling = FEELINGS[index % FEELINGS.length];
      const thing = withFeelings(things[name], [feeling]);
      const felt = shown(thing, thing.motions[feeling]);
      expect(faultsOf(thing), name).toEqual([]);
      expect(shown(thing), name).toHaveLength(shown(things[name]).length);
      expect(felt.filter(({ bone }) => bone === `${feeling} eyeL`).length, name).toBeGreaterThan(0);
      expect(
        felt.filter(({ bone }) => bone.startsWith('resting')),
        name,
      ).toEqual([]);
    }
  });

  test.each(['woman', 'dog', 'owl'])('makes a %s no taller', (name) => {
    expect(boundsOf(withFeelings(things[name], FEELINGS)).max[1]).toBeCloseTo(
      boundsOf(things[name]).max[1],
      1,
    );
  });

  test('leaves the mouth able to speak', () => {
    const { motions, bones } = withFeelings({ ...things.man, motions: MOTIONS.biped }, ['happy']);
    expect(motions.talk.tracks.map(({ bone }) => bone)).toContain(bones['happy mouth'].parent);
  });
});

test('any mix of body, garments, parts and feeling makes a sound model', async () => {
  const some = (items) => fc.uniqueArray(fc.constantFrom(...items), { maxLength: 3 });
  const subject = fc.oneof(fc.constantFrom(...living), fc.constantFrom(...names, 'cactus', 'kiwi'));
  const loan = fc
    .tuple(fc.constantFrom(...living), fc.constantFrom(...LOANS))
    .map((words) => words.join(' '));
  await fc.assert(
    fc.asyncProperty(
      subject,
      some(GARMENT_NAMES),
      some(PART_NAMES),
      fc.array(loan, { maxLength: 3 }),
      fc.constantFrom(...FEELINGS),
      async (name, wears, parts, loans, feeling) => {
        const has = [...parts, ...loans];
        const variant = variantOf({ id: 'it', wears, has }, await loadThing(name), 1);
        expect(faultsOf(await loadVariant(name, variant, (thing) => withFeelings(thing, [feeling])))).toEqual(
          [],
        );
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});
