import { describe, expect, test } from 'vitest';
import { directScript } from '../../../src/director/direct-script.ts';
import { activitiesOf, FAMILIES } from '../../../src/library/activities/families.ts';
import { listingsFor } from '../../../src/library/activities/index.ts';
import { VERBS } from '../../../src/library/verbs/index.ts';
import { listOf } from '../../../src/library/vocabulary/lists.ts';
import { faultsIn } from '../../../tools/bench/stories/faults.ts';
import { centerOf, gapBetween, sidesOf } from '../../../tools/bench/stories/geometry.ts';
import { film, scriptOf } from './scripts.js';

const [X, Y] = [0, 1];
const families = await Promise.all(FAMILIES.map(async ([load]) => (await load()).default));
const thingsIn = ({ cast }) => cast.map(({ thing }) => thing);
const isRoutine = ({ shots }) =>
  shots[0].figures.some(({ cues }) => cues?.some(({ motion }) => motion === 'steady'));

/** A thing for each trait that a row may ask for. */
const EXAMPLES = {
  any: 'box',
  small: 'box',
  large: 'couch',
  movable: 'box',
  portable: 'box',
  seat: 'wheelchair',
  wearable: 'coat',
  hollow: 'basket',
  pet: 'dog',
  animal: 'dog',
  drinkable: 'cup',
  food: 'burger',
  furniture: 'chair',
  object: 'box',
  plant: 'tree',
  vehicle: 'car',
  clothing: 'coat',
  armful: 'box',
  mount: 'horse',
  single: 'box',
  several: 'box',
  rolls: 'ball',
  pile: 'book',
  'worn on head': 'hat',
  'worn on face': 'glasses',
  'worn on neck': 'scarf',
  'worn on body': 'coat',
};
const DOERS = { quadruped: 'dog', pet: 'dog', bird: 'bird' };
/** A verb for each kind that a row may stand in for. */
const VERBS_OF_KIND = { use: 'weave', put: 'put', switch: 'open', build: 'build' };

/** The plainest script that a row fits. */
function scriptFor({ verbs, kinds = 'use', who, doer, object, goal, tool, part, where, standsAlone }) {
  const first = (list = 'none') =>
    listOf(list).map((word) => (word === 'none' ? undefined : (EXAMPLES[word] ?? word)))[0];
  const [what, to, aid] = [
    first(object),
    first(goal) && first(goal) === first(object) ? 'apple' : first(goal),
    first(tool),
  ];
  const isPair = who !== undefined && !DOERS[who];
  const cast = [
    { id: 'a', thing: first(doer) ?? DOERS[who] ?? 'woman' },
    ...(isPair ? [{ id: 'b', thing: 'man' }] : []),
    what ? { id: what, thing: what, count: /^(several|pile)/.test(object) ? 3 : 1 } : [],
    to ?? [],
    aid ?? [],
  ].flat();
  const does = listOf(verbs)[0].replace('anything', VERBS_OF_KIND[listOf(kinds)[0]]);
  const beat = {
    who: isPair ? ['a', 'b'] : 'a',
    does,
    what,
    to,
    with: aid,
    part: first(part),
    where: first(where),
  };
  const toAnother = { who: 'a', to: 'b', from: to };
  const beats =
    who === 'while another holds'
      ? [
          { who: 'b', does: 'hold', what },
          { who: 'a', does, what: to, together: true },
        ]
      : [{ ...beat, ongoing: true, ...(who === 'one to another' && toAnother) }];
  return scriptOf(cast, [...beats, { who: 'a', does: 'nod', ongoing: standsAlone }]);
}

describe('the table of activities', () => {
  const rows = families.flat();
  const verbs = new Set(rows.flatMap((row) => listOf(row.verbs)));

  test('has only known verbs', () => {
    expect([...verbs].filter((verb) => !VERBS.has(verb))).toEqual(['anything']);
  });

  test('lists under each verb just the rows that have it, in order', async () => {
    for (const verb of [...verbs, 'fly', 'explode']) {
      const listed = await activitiesOf(await listingsFor(verb, { kind: 'go' }));
      const places = (some) => some.map((row) => rows.indexOf(row));
      expect(places(listed)).toEqual(places(rows.filter((row) => listOf(row.verbs).includes(verb))));
    }
  });

  test.each(families.map((rows) => [listOf(rows[0].verbs)[0], rows]))(
    'stages every row of the family of "%s", with nothing lost and no number astray',
    async (_, rows) => {
      for (const row of rows) {
        const staging = await directScript(scriptFor(row), 7);
        const numbers = [];
        JSON.stringify(
          staging.shots,
          (key, value) => (typeof value === 'number' && numbers.push(value), value),
        );
        const name = `${row.verbs} (${row.object})`;
        expect([name, isRoutine(staging), staging.omitted, numbers.every(Number.isFinite)]).toEqual([
          name,
          true,
          [],
          true,
        ]);
      }
    },
    60_000,
  );
});

describe('an activity', () => {
  test('brings its own kit, which is there from the start', async () => {
    const { screenplay, viewing, before, during } = await film(
      ['man', 'plate'],
      [
        { who: 'man', does: 'do push ups' },
        { who: 'man', does: 'wash', what: 'plate' },
      ],
    );
    expect(thingsIn(screenplay)).toEqual(expect.arrayContaining(['exercise mat', 'kitchen sink', 'sponge']));
    expect(before('plate')).toBeDefined();
    const [width, height] = sidesOf(during(0, 0.4)('man'));
    expect(width).toBeGreaterThan(height * 1.3);
    expect(gapBetween(during(1, 0.8)('plate'), during(1, 0.8)('man'))).toBe(0);
    // Somebody who lies flat cannot be a third of a tall frame's height.
    expect(faultsIn(viewing).filter(({ kind }) => kind !== 'doer small in 9:16')).toEqual([]);
  });

  test('is no stand-in once a routine shows it, but still is for a body that has none', async () => {
    const notesOf = async (who) =>
      (await directScript(scriptOf([who], [{ who, does: 'do sit ups' }]), 7)).notes;
    expect(await notesOf('girl')).toEqual([]);
    expect(await notesOf('toaster')).toEqual([{ kind: 'gesture', verb: 'do sit ups' }]);
  });

  test('leaves a thing that the rest of the scene needs to the usual events', async () => {
    const beats = [
      { who: 'man', does: 'wash', what: 'car' },
      { who: 'man', does: 'drive', what: 'car' },
    ];
    expect(isRoutine(await directScript(scriptOf(['man', 'car'], beats), 7))).toBe(false);
  });

  test('is done at the worktop that the rest of the scene has', async () => {
    const { screenplay, after } = await film(
      ['man', 'butter', 'bread', 'plate'],
      [
        { who: 'man', does: 'spread', what: 'butter', to: 'bread' },
        { who: 'man', does: 'put', what: 'bread', to: 'plate' },
      ],
      { world: 'kitchen' },
    );
    expect(isRoutine(screenplay)).toBe(true);
    expect(thingsIn(screenplay)).not.toContain('counter');
    expect(gapBetween(after('bread'), after('plate'))).toBeLessThan(0.05);
  });

  test('leaves slicing to the usual event when the slices are wanted later', async () => {
    const slice = { who: 'man', does: 'slice', what: 'carrot' };
    const isRehearsed = async (...beats) =>
      isRoutine(await directScript(scriptOf(['man', 'carrot', 'bowl'], beats, { world: 'kitchen' }), 7));
    expect(await isRehearsed(slice)).toBe(true);
    expect(await isRehearsed(slice, { who: 'man', does: 'put', what: 'carrot', to: 'bowl' })).toBe(false);
  });

  test('shares its furniture with the next, if that needs no other', async () => {
    const { screenplay } = await film(
      ['man', 'desk', 'chair'],
      [
        { who: 'man', does: 'sit', to: 'chair' },
        { who: 'man', does: 'type' },
      ],
      { start: [{ who: 'man', is: 'facing', what: 'desk' }] },
    );
    const desks = screenplay.shots[0].figures.filter(({ role }) => screenplay.cast[role].thing === 'desk');
    expect(desks).toHaveLength(1);
  });
});

describe('two people', () => {
  test('carry one load between them', async () => {
    const { during, before } = await film(
      ['man', 'woman', 'couch'],
      [{ who: ['man', 'woman'], does: 'carry', what: 'couch' }],
    );
    const at = during(0, 0.8);
    const [man, couch, woman] = ['man', 'couch', 'woman'].map((id) => centerOf(at(id))[X]);
    expect([man < couch, couch < woman, couch > centerOf(before('couch'))[X] + 1]).toEqual([
      true,
      true,
      true,
    ]);
    expect(at('couch').min[Y]).toBeGreaterThan(0.3);
    for (const id of ['man', 'woman']) expect(gapBetween(at(id), at('couch'))).toBeLessThan(0.05);
  });

  test.each(['stand up', 'wake', 'spin'])('who each %s do not do it to each other', async (does) => {
    const script = scriptOf(
      ['man', 'woman'],
      [
        { who: ['man', 'woman'], does },
        { who: 'man', does: 'nod' },
      ],
    );
    expect(isRoutine(await directScript(script, 7))).toBe(false);
  });

  test('are both seen when each is at a job of their own at once', async () => {
    const { during } = await film(
      ['man', 'woman', 'plate'],
      [
        { who: 'man', does: 'wash', what: 'plate' },
        { who: 'woman', does: 'dry', what: 'plate', together: true },
      ],
    );
    const [early, late] = [during(0, 0.1), during(1, 0.9)];
    expect(centerOf(early('woman'))[X]).toBeGreaterThan(early('man').max[X]);
    expect(centerOf(late('woman'))[X]).toBeCloseTo(centerOf(early('woman'))[X], 0);
  });

  test('share a job whichever of them is said to hold the thing first', async () => {
    const [hold, hammer] = [
      { who: 'man', does: 'hold', what: 'nail' },
      { who: 'woman', does: 'hammer', what: 'nail' },
    ];
    for (const [first, second] of [
      [hold, hammer],
      [hammer, hold],
    ]) {
      const script = scriptOf(['man', 'woman', 'nail'], [first, { ...second, together: true }]);
      expect(thingsIn(await directScript(script, 7))).toContain('plank');
    }
  });

  test('get the nearest routine when none is for the very part that is named', async () => {
    const beats = [{ who: 'man', does: 'tickle', what: 'woman', part: 'neck' }];
    expect(isRoutine(await directScript(scriptOf(['man', 'woman'], beats), 7))).toBe(true);
  });

  test('help each other up: one starts on the ground', async () => {
    const { before, after } = await film(
      ['man', 'woman'],
      [
        { who: 'man', does: 'help', what: 'woman' },
        { who: 'woman', does: 'stand up' },
      ],
    );
    expect(sidesOf(before('woman'))[Y]).toBeLessThan(sidesOf(after('woman'))[Y] * 0.85);
  });

  test('keep what was handed over, and what was tied on, when they walk away', async () => {
    for (const beat of [{ does: 'hand' }, { does: 'tie', part: 'hand' }]) {
      const { before, after } = await film(
        ['man', 'woman', 'ribbon'],
        [
          { who: 'man', what: 'ribbon', to: 'woman', ...beat },
          { who: 'woman', does: 'walk', where: 'right' },
        ],
      );
      expect(centerOf(after('woman'))[X]).toBeGreaterThan(centerOf(before('woman'))[X] + 2);
      expect(gapBetween(after('ribbon'), after('woman'))).toBeLessThan(0.2);
    }
  });
});
