import type { Activity, Measure, Player, Plume, Prop, Routine } from './activity.ts';
import { kept, moved, OBJECT, yawed } from './shorthand.ts';

// An animal's spots are shares of its length, and side on its nose is at about 0.5.

const sideOn = (how: Player, props: Prop[] = [], ...plumes: Plume[]): Routine => ({
  players: [{ at: [[0, 0, 0]], yaw: 68, looks: 'ahead', ...how }],
  props,
  plumes,
});

/** A thing just before the nose, at a size that suits any animal. */
const before = ({ thing, size, width, yaw }: Measure, most = 1.2): Prop => {
  const length = Math.min(Math.max(size * 1.2, 0.5), most);
  return kept(thing, length, [0.52 + (width * length) / size / 2, 0, 0.15], {
    ...OBJECT,
    ...yawed(yaw ? -yaw : -25),
  });
};

const TONGUE = moved(
  'sphere',
  0.16,
  [1.7, 1.3].map((length) => ({ at: 'mouth', squash: [0.8, 0.35, length] })),
  { color: 'pink', turn: [50, 0, 0], grip: [0.5, 0.5, 0.15] },
);
const CRUMBS: Plume = { stuff: 'crumbs', at: [0.5, 0.18, 0.16], size: 0.2 };
const BOWL = kept('pet bowl', 0.4, [0.47, 0, 0.22], { state: 'full' });

const WAY = [-0.6, -0.3, 0, 0.3, 0.6];

const QUADRUPEDS: Omit<Activity, 'who'>[] = [
  {
    verbs: 'walk trot run',
    object: 'leash',
    opens: true,
    routine: {
      ...sideOn({ at: WAY.map((x) => [x, 0, 0]), yaw: 78 }, [
        moved(
          'person',
          1.5,
          WAY.map((x) => [x - 1.1, 0, -0.2]),
          yawed(70),
        ),
        moved(
          'leash',
          0.3,
          WAY.map((x) => [x - 1.15, 0.4, 0.1]),
          { ...OBJECT, isInPlay: true },
        ),
        moved(
          'taut rope',
          1.3,
          WAY.map((x) => [x - 0.5, 0.42, 0.1]),
          { color: 'red', squash: [1, 2.5, 2.5], isInPlay: true },
        ),
      ]),
      pace: 0.65,
      once: true,
    },
  },
  {
    verbs: 'eat',
    object: 'bucket basket sack',
    routine: (it) => sideOn({ stance: 'eat' }, [kept(it.thing, 0.38, [0.54, 0, 0.22], OBJECT)], CRUMBS),
  },
  {
    verbs: 'lick',
    object: 'small',
    opens: true,
    routine: {
      ...sideOn({ stance: 'drink' }, [{ ...BOWL, ...OBJECT, state: undefined }, TONGUE]),
      pace: 0.25,
    },
  },
  {
    verbs: 'pant',
    routine: {
      ...sideOn({ yaw: 40, stance: 'sit', pose: 'speak' }, [TONGUE], {
        stuff: 'air',
        at: [0.4, 0.55, 0.4],
        size: 0.12,
      }),
      pace: 0.16,
    },
  },
  {
    verbs: 'toss_its_head nod',
    routine: {
      ...sideOn({ pose: ['bay', 'stoop'] }, [], { stuff: 'noise', at: [0.4, 0.9, 0.1], size: 0.3 }),
      pace: 0.42,
    },
  },
  {
    verbs: 'crouch',
    opens: true,
    routine: sideOn(
      { stance: 'prowl' },
      [-0.5, 0.3, 0.7].map((x) => kept('grass tuft', 0.3, [x, 0, 0.3])),
    ),
  },
  {
    verbs: 'sniff smell',
    object: 'any',
    opens: true,
    routine: (it) =>
      sideOn({ pose: it.height < 0.9 ? 'stoop' : 'sniff' }, [before(it, 0.9)], {
        stuff: 'air',
        at: [0.55, 0.35, 0.25],
        size: 0.14,
      }),
  },
  {
    verbs: 'look stare watch gaze',
    object: 'gate fence',
    opens: true,
    routine: (it) =>
      sideOn({ yaw: 25, pose: 'peer' }, [
        kept(it.thing, 1.1, [0.1, 0, 0.42], { ...OBJECT, squash: [1, 0.6, 1] }),
      ]),
  },
  {
    verbs: 'look stare watch gaze',
    object: 'fish_tank fishbowl tv mirror cage',
    opens: true,
    routine: (it) =>
      sideOn({ yaw: 80, stance: 'sit', pose: 'swish' }, [
        before(it),
        ...(/fish/.test(it.thing)
          ? [
              moved(
                'fish',
                0.3,
                [
                  [0.9, 0.2, 0.2],
                  [1.15, 0.3, 0.2],
                ],
                yawed(-75),
              ),
            ]
          : []),
      ]),
  },
  { verbs: 'beg', object: 'furniture', routine: (it) => sideOn({ stance: 'beg' }, [before(it, 1.4)]) },
  { verbs: 'paw bat swat', object: 'large', routine: (it) => sideOn({ stance: 'claw' }, [before(it, 1.4)]) },
  {
    verbs: 'groom rub scratch nuzzle',
    object: 'fence_post fence tree gate wall',
    part: 'none neck head back',
    doer: 'horse cow donkey goat bear pig deer',
    routine: (it) => ({
      ...sideOn(
        {
          at: [
            [-0.06, 0, 0],
            [0.08, 0, 0],
          ],
          yaw: 80,
          pose: 'nuzzle',
        },
        [kept(it.thing, it.thing === 'tree' ? 1.8 : 0.85, [0.3, 0, 0.24], OBJECT)],
        { stuff: 'noise', at: [0.3, 0.65, 0.3], size: 0.16 },
      ),
      pace: 0.4,
    }),
  },
];

const BIRDS: Omit<Activity, 'who'>[] = [
  {
    verbs: 'eat peck',
    object: 'bird_feeder',
    routine: sideOn(
      { at: [[0.12, 1.05, 0.1]], isSupported: true, yaw: -68, stance: 'peck' },
      [kept('bird feeder', 2.6, [-0.75, 0, 0], OBJECT)],
      { stuff: 'crumbs', at: [-0.3, 1.1, 0.2], size: 0.3 },
    ),
  },
  {
    verbs: 'bathe wash splash',
    object: 'birdbath',
    routine: sideOn(
      { at: [[0, 1.3, 0]], isSupported: true, yaw: 40, pose: 'flap' },
      [kept('birdbath', 1.6, [0, 0, 0], OBJECT)],
      { stuff: 'water', at: [0, 1.5, 0.1], size: 0.6 },
    ),
  },
  {
    verbs: 'pull tug eat peck',
    object: 'worm',
    opens: true,
    routine: {
      ...sideOn({ stance: ['peck', 'idle'] }, [
        moved('worm', 0.6, ['mouth'], { ...OBJECT, grip: [0.5, 0.9, 0.9] }),
      ]),
      pace: 0.7,
    },
  },
];

/** What pets and birds do about the house and the yard. */
export default [
  ...QUADRUPEDS.map((row) => ({ ...row, who: 'quadruped' as const })),
  ...BIRDS.map((row) => ({ ...row, who: 'bird' as const })),
] satisfies Activity[];
