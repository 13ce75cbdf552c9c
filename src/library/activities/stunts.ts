import type { Activity, Player, Prop, Routine, Spot } from './activity.ts';
import { facing, HERE, IN_PLAY, kept, moved, rolled, shifted, times, yawed } from './shorthand.ts';

// Feats of strength and daring, each known by its apparatus.

const path = (xs: readonly number[], ys: readonly number[] = []): Spot[] =>
  xs.map((x, step) => [x, ys[step] ?? ys.at(-1) ?? 0, 0]);
const upAndDown = (...ys: number[]): Spot[] => ys.map((y) => [0, y, 0]);

/** Both hands, `apart` to either side and `height` above the feet, wherever those go. */
const hands = (spots: readonly Spot[], apart: number, height: number): Pick<Player, 'right' | 'left'> => ({
  right: shifted(spots, [-apart, height, 0.1]),
  left: shifted(spots, [apart, height, 0.1]),
});

const feat = (at: readonly Spot[], player: Player, props: Prop[], more?: Partial<Routine>): Routine => ({
  players: [{ at, yaw: 20, looks: 'ahead', ...player }],
  props,
  pace: 0.6,
  abreast: 0.9,
  ...more,
});

const BAR = kept('high bar', 1.45, [0, 0, 0.05]);

/** A bar to go over or under, thick enough to be seen from its end. */
const crossbar = (height: number): Prop[] => [
  kept('high bar', height, [0, 0, 0], yawed(40)),
  kept('cube', height * 1.1, [0, height * 0.92, 0], {
    color: 'orange',
    squash: [1, 0.06, 0.06],
    ...yawed(40),
  }),
];

const CLIMB: Spot[] = [-0.2, 0.1, -0.1, 0.2, 0, 0.1].map((x, step) => [x, 0.05 + step * 0.17, 0.3]);
const CLIMBING = feat(
  CLIMB,
  {
    yaw: 10,
    stance: 'climb',
    right: CLIMB.map(([x, y], step) => [x - 0.4, y + (step % 2 ? 0.6 : 1), 0.2]),
    left: CLIMB.map(([x, y], step) => [x + 0.4, y + (step % 2 ? 1 : 0.6), 0.2]),
  },
  [kept('climbing wall', 2.2, [0, 0, -0.15])],
  { once: true, pace: 0.7 },
);

const VAULT = path([-1.2, -0.8, -0.45, 0, 0.55, 0.55], [0, 0, 0.6, 1.15, 0.1, 0.1]);
const VAULTING = feat(
  VAULT,
  { yaw: 60, stance: ['run', 'run', 'glide', 'fly', 'fall', 'cheer'] },
  [
    ...crossbar(1.1),
    kept('cube', 0.9, [0.7, 0, 0], { color: 'blue', squash: [1, 0.12, 1] }),
    moved(
      'cube',
      1.6,
      [-75, -75, 20, 0, 15, 15].map((roll, step) => ({
        at: [Math.min(-0.22, VAULT[step]![0] + 0.3), step < 2 ? -0.3 : 0, 0.2] as Spot,
        ...rolled(roll),
      })),
      { ...IN_PLAY, color: 'yellow', squash: [0.025, 1, 0.025] },
    ),
  ],
  { once: true, pace: 0.7 },
);

const DESCENT = path([-0.4, -0.1, 0.2, 0, 0.3, 0.3], [0.8, 0.68, 0.56, 0.44, 0.32, 0.2]);
const SWING = path([-0.7, 0, 0.7, 0], [0.5, 0.25, 0.5, 0.25]);
const BUNGEE = upAndDown(0.9, 0.15, 0.7, 0.25);
const STRIDES = path([-0.5, -0.17, 0.17, 0.5, 0.17, -0.17], [0.7]);
const WOBBLE = path([-0.2, 0.2], [0.55]);
const SKATE = path([-0.8, -0.27, 0.27, 0.8, 0.27, -0.27], [0.12]);
const LIMBO = path([-0.8, -0.45, -0.1, 0.25, 0.6, 0.8]);
const DASH = path([-1.2, -0.75, -0.3, 0.15, 0.6, 1]);

const FENCER: Player = {
  at: path([-0.7, -0.45]),
  yaw: 55,
  stance: ['fight', 'deep lunge'],
  right: [
    [-0.45, 0.6, 0.2],
    [-0.12, 0.55, 0.2],
  ],
  looks: 'ahead',
};
const blade = (by: number): Prop =>
  moved(
    'sword',
    0.75,
    [30, 62].map((roll) => ({ at: by ? 'left' : 'right', ...rolled(by ? roll : -roll) })),
    { by },
  );

const BOUT: Routine = { players: facing(FENCER), props: [blade(0), blade(1)], pace: 0.5, sound: 'hit' };

/** Winds up with something, and sends it flying at `goal`. */
const hurling = (missile: Prop, ...goal: Prop[]): Routine =>
  feat(
    path([-1, -0.8, -0.6, -0.6, -0.6]),
    { yaw: 50, right: [[-1.15, 0.85, 0.2], [-1.05, 0.85, 0.2], [-0.3, 0.8, 0.2], undefined, undefined] },
    [
      {
        ...missile,
        keys: [
          { at: 'right' },
          { at: 'right' },
          { at: 'right' },
          { at: [0.2, 0.85, 0.1] },
          { at: [0.85, 0.3, 0.1] },
        ],
      },
      ...goal,
    ],
    { once: true, pace: 0.75 },
  );

const ACROSS = [-1, -0.6, -0.2, 0.2, 0.6, 1];

/** Across the stage on something, `lift` above it, and with its face to us. */
const riding = (
  mount: Prop,
  lift: number,
  way: readonly Spot[],
  stance: Player['stance'],
  ...scenery: Prop[]
): Routine =>
  feat(
    shifted(way, [0, lift, 0]),
    { yaw: 30, stance, ...hands(way, 0.5, lift + 0.55) },
    [...scenery, { ...mount, ...IN_PLAY, keys: way.map((at) => ({ at })) }],
    { once: true, pace: 0.7 },
  );

const sideOn = (thing: string, size: number, pitch = 0): Prop =>
  kept(thing, size, 'gone', { turn: [pitch, 75, 0] });

const PISTE = ACROSS.map((x, step): Spot => [x, 0.46 - x * 0.25, step % 2 ? 0.15 : -0.1]);
const downhill = (thing: string, size: number, lift: number, stance: Player['stance']): Routine =>
  riding(
    sideOn(thing, size, 14),
    lift,
    shifted(PISTE, [0, -0.1, 0]),
    stance,
    kept('cube', 3.4, [0, 0, 0], { color: '#f4faff', squash: [1, 0.02, 0.4], ...rolled(-14) }),
    ...[-0.7, 0.3].map((x) => kept('flag', 0.55, [x, 0.45 - x * 0.25, -0.45], IN_PLAY)),
  );

const SWELL = path([-0.3, 0, 0.3, 0.1, 0.4, 0.6], [0.35, 0.2, 0.3, 0.15, 0.3, 0.1]);

const BY_APPARATUS: Record<string, Routine> = {
  skis: downhill('skis', 1.15, 0.14, 'glide'),
  snowboard: downhill('snowboard', 1, 0.14, 'glide'),
  sled: downhill('sled', 1, 0.25, 'sit'),
  skateboard: riding(
    sideOn('skateboard', 0.9),
    0.16,
    path(ACROSS, [0, 0, 0.1, 0.4, 0]),
    'glide',
    kept('traffic cone', 0.25, [0.2, 0, 0]),
  ),
  unicycle: riding(sideOn('unicycle', 0.7), 0.5, path(ACROSS), 'ride'),
  bicycle: riding(sideOn('bicycle', 1.25), 0.42, path(ACROSS), 'ride'),
  surfboard: riding(
    sideOn('surfboard', 1.2),
    0.08,
    shifted(SWELL, [0, 0, 0.5]),
    'glide',
    kept('ocean wave', 2.6, [-0.6, 0, -0.3], yawed(60)),
    kept('puddle', 4, [0, 0, 0.2]),
  ),
  roller_coaster: riding(
    sideOn('mine cart', 0.9),
    0.2,
    path(ACROSS, [0.1, 0.5, 0.6, 0.2, 0, 0.3]),
    'cheer',
    kept('roller coaster', 2.2, [0, 0, -0.6]),
  ),
  exercise_mat: feat(
    path([-0.6, -0.3, 0, 0.3, 0.6, 0.6], [0, 0.25, 0, 0.25, 0]),
    { yaw: 50, stance: ['cheer', 'flip', 'handstand', 'flip', 'flip', 'cheer'] },
    [kept('exercise mat', 2, [0, 0, 0])],
    { once: true, pace: 0.75 },
  ),
  climbing_wall: CLIMBING,
  trampoline: feat(upAndDown(0.25, 0.8, 0.25, 0.9), { stance: ['squat', 'star jump', 'squat', 'flip'] }, [
    kept('trampoline', 1.5, [0, 0, 0]),
  ]),
  treadmill: feat(upAndDown(0.1), { yaw: 70, stance: 'run', isSupported: true }, [
    kept('treadmill', 1.5, [0.05, 0, 0], yawed(70)),
  ]),
  parachute: feat(
    DESCENT,
    { stance: 'float', ...hands(DESCENT, 0.25, 0.95) },
    [moved('parachute', 1.2, shifted(DESCENT, [0, 0.7, -0.1]), IN_PLAY)],
    { once: true, pace: 0.8, abreast: 1.3 },
  ),
  trapeze: feat(SWING, { stance: 'float', ...hands(SWING, 0.25, 1.05) }, [
    moved('trapeze', 0.9, shifted(SWING, [0, 1.02, 0.1]), IN_PLAY),
  ]),
  taut_rope: feat(BUNGEE, { stance: 'handstand', feels: 'surprised' }, [
    moved('taut rope', 1.2, shifted(BUNGEE, [0, 1, 0]), { ...IN_PLAY, ...rolled(90) }),
    kept('cliff', 2, [-1.35, 0, -0.5]),
  ]),
  stilts: feat(STRIDES, { stance: 'walk', ...hands(STRIDES, 0.5, 0.6) }, [
    moved('stilts', 1.25, shifted(STRIDES, [0, -0.7, 0.03]), IN_PLAY),
  ]),
  beach_ball: feat(WOBBLE, { pose: ['lean left', 'lean right'], ...hands(WOBBLE, 0.55, 0.65) }, [
    moved(
      'beach ball',
      0.56,
      [-1, 1].map((side) => ({ at: [side * 0.2, 0, 0] as Spot, ...rolled(-side * 40) })),
    ),
  ]),
  balance_beam: feat(
    shifted(STRIDES, [0, -0.32, 0]),
    { stance: ['walk', 'walk', 'tree pose'], ...hands(STRIDES, 0.55, 0.3) },
    [kept('balance beam', 1.8, [0, 0, 0])],
  ),
  roller_skates: feat(SKATE, { stance: 'glide', yaw: [50, 50, 50, -50, -50, -50] }, [
    moved('roller skates', 0.36, shifted(SKATE, [0, -0.12, 0.02]), { ...IN_PLAY, ...yawed(30) }),
  ]),
  finish_line: feat(
    DASH,
    { yaw: 70, stance: [...times<'run'>(5, 'run'), 'cheer'] },
    [kept('finish line', 1.6, [0.55, 0, 0], yawed(-40))],
    {
      once: true,
      abreast: 0.7,
    },
  ),
  sword: feat(FENCER.at!, FENCER, [blade(0), kept('scarecrow', 1, [0.55, 0, 0], yawed(-40))]),
  javelin: hurling(kept('javelin', 1.1, 'right', rolled(-70)), kept('flag', 0.4, [1.1, 0, -0.3])),
  rugby_ball: hurling(kept('rugby ball', 0.3, 'right'), kept('high bar', 1.3, [0.9, 0, -0.2], yawed(-40))),
  arrow: hurling(kept('arrow', 0.45, 'right', rolled(-90)), kept('target', 0.8, [1, 0, 0], yawed(-45))),
  hockey_stick: feat(
    path([-0.8, -0.45, -0.1, -0.1, -0.1]),
    { yaw: 50, stance: 'glide', right: path([-0.6, -0.25, 0, 0.2, 0.1], [0.45]) },
    [
      kept('ice rink', 2.6, [0, 0, 0]),
      kept('hockey stick', 0.8, 'right', rolled(25)),
      moved('puck', 0.16, shifted(path([-0.3, 0.05, 0.35, 0.95, 0.95]), [0, 0.03, 0.15]), IN_PLAY),
      kept('goal', 0.9, [0.95, 0, 0], yawed(-55)),
    ],
    { once: true, pace: 0.7 },
  ),
  radio: feat(
    HERE,
    { stance: 'breakdance' },
    [kept('radio', 0.5, [0.85, 0, 0]), kept('exercise mat', 1.3, [0, 0, 0], { color: 'beige' })],
    {
      plumes: [{ stuff: 'notes', at: [0.85, 0.5, 0], size: 0.25 }],
    },
  ),
  disco_ball: feat(
    path([0.3, 0, -0.3, 0]),
    { stance: 'dance' },
    [kept('disco ball', 0.35, [0.7, 0.9, -0.2], IN_PLAY), kept('top hat', 0.3, 'worn')],
    {
      plumes: [{ stuff: 'notes', at: [-0.6, 0.6, 0], size: 0.3 }],
    },
  ),
};

const row = (object: string, routine: Routine, more?: Partial<Activity>): Activity => ({
  verbs: 'have_fun',
  object,
  routine,
  ...more,
});

export default [
  row('sword', BOUT, { who: 'pair' }),
  row('none', BOUT, { verbs: 'cross_swords', who: 'pair' }),
  row('none', BY_APPARATUS.sword!, { verbs: 'cross_swords' }),
  row('high_bar', VAULTING, { where: 'over' }),
  row(
    'high_bar',
    feat(
      LIMBO,
      {
        yaw: 75,
        stance: ['walk', ...times<'squat'>(4, 'squat'), 'cheer'],
        pose: [undefined, ...times<'lean back'>(4, 'lean back'), undefined],
      },
      crossbar(0.85),
      { once: true, pace: 0.7 },
    ),
    { where: 'under' },
  ),
  row(
    'high_bar',
    feat(upAndDown(0.3, 0.65), { yaw: 0, stance: 'float', ...hands(HERE, 0.3, 1.35) }, [BAR], {
      abreast: 0.6,
    }),
  ),
  ...Object.entries(BY_APPARATUS).map(([object, routine]) => row(object, routine)),
] satisfies Activity[];
