import type { BodyPlan, Motion, Motions, Track } from '../model.ts';
import { bothSides, swing, track } from '../modelling/tracks.ts';
import { arm, EYES_SHUT, motion, mouthing, onTheRight, over, paired, wagging } from './gestures.ts';
import { forelegs, hindLegs, rearing } from './quadruped-rest.ts';

const held = (...tracks: (Track | readonly Track[])[]): Motion => motion(1, ...tracks);
const pitch = (bone: string, degrees: number | number[]): Track => track(bone, 'pitch', degrees);

/** A toy's hands are small, and would hide nothing. */
const BIG_HANDS = paired(track('handL', 'scale', 0.55));
const bentArms = (forward: number, out: number, elbow: number | number[], extra = 0.3): Track[] =>
  paired(
    pitch('armL', -forward),
    track('armL', 'roll', out),
    track('forearmL', 'roll', elbow),
    track('armL', 'scale', extra),
  );
const legs = (thigh: number, shin: number): Track[] => [
  ...hindLegs(thigh, shin),
  track('skirt', 'stretch', thigh / 170),
];

/** Each is far larger than life, so that one still picture names it, and moves whichever of its bones a body has. */
const ANY_BODY = {
  'head up': held(pitch('root', -8), pitch('neck', -22), pitch('head', -30), track('root', 'stretch', 0.12)),
  'head down': held(pitch('root', 22), pitch('neck', 30), pitch('head', 16)),
  'head aslant': motion(2.2, track('head', 'roll', [38, 38, -38, -38])),
  gape: held(mouthing([2.2]), track('mouth', 'scale', 0.8), pitch('head', -22), pitch('root', -6)),
  yawn: held(
    mouthing([2]),
    pitch('head', -28),
    pitch('root', -6),
    EYES_SHUT,
    paired(track('shoulderL', 'roll', 50)),
  ),
  snap: motion(0.8, mouthing([2, 2, 0]), pitch('head', [-26, -30, 6]), track('root', 'z', [0, 0, 0.2])),
  ears: motion(
    0.7,
    paired(track('earL', 'scale', 0.45), swing('earL', 'roll', 12, { middle: -14 })),
    track('root', 'stretch', 0.1),
  ),
  paw: motion(
    1,
    onTheRight(swing('armL', 'pitch', 10, { middle: -100 }), track('armL', 'scale', 0.45)),
    pitch('body', -10),
  ),
  wings: motion(
    1.6,
    paired(
      ...['wingL', 'vaneL', 'flutterL'].map((bone) => track(bone, 'scale', 0.5)),
      swing('wingL', 'roll', 8, { middle: 14 }),
    ),
    paired(track('armL', 'roll', 50)),
  ),
  'wings folded': held(paired(track('wingL', 'scale', -0.5), track('vaneL', 'yaw', 55))),
  arch: held(track('root', 'stretch', 0.25), pitch('root', -14)),
  prowl: held(track('root', 'stretch', -0.3), pitch('root', 12)),
  waggle: motion(0.5, swing('root', 'yaw', 22), swing('head', 'yaw', -22), pitch('root', 12), wagging(40)),
  drum: motion(
    0.44,
    bothSides(0.5, ...arm([40, 70], [110, 40], [-20, 50])),
    pitch('head', -16),
    mouthing([1.2]),
  ),
  'one leg': held(pitch('legR', -80), pitch('shinR', 130), swing('root', 'roll', 3)),
  puff: held(track('head', 'scale', 0.3), track('body', 'scale', 0.16), track('root', 'stretch', -0.12)),
  coil: held(track('root', 'stretch', -0.28), pitch('neck', -34), pitch('head', 30)),
  'sniff up': motion(0.3, pitch('neck', -16), swing('head', 'pitch', 4, { middle: -30 }), EYES_SHUT),
  sniff: motion(0.3, pitch('root', 14), swing('head', 'pitch', 4), EYES_SHUT, wagging(14)),
  shake: motion(
    0.36,
    swing('root', 'roll', 16),
    swing('root', 'yaw', 14, { delay: 0.25 }),
    swing('head', 'roll', 30, { delay: 0.15 }),
    paired(swing('earL', 'roll', 26, { middle: 40 }), swing('shoulderL', 'roll', 24, { middle: 46 })),
    wagging(34),
    EYES_SHUT,
  ),
  'shake head': motion(
    0.5,
    swing('head', 'yaw', 48),
    swing('head', 'roll', 20),
    paired(track('earL', 'roll', 40)),
  ),
  sway: motion(1.3, swing('root', 'roll', 20), swing('root', 'x', -0.16)),
  bend: held(track('root', 'roll', -42), track('root', 'stretch', -0.1)),
  reel: motion(1.1, swing('root', 'roll', 18), swing('root', 'pitch', 14, { delay: 0.25 })),
  peck: motion(0.5, pitch('root', [0, 26, 26]), pitch('neck', [-10, 20, 20]), pitch('head', [-14, 16, 14])),
  swipe: motion(0.8, pitch('root', [-12, 18]), pitch('armR', [-150, -40]), track('armR', 'scale', 0.5)),
  rub: motion(
    1.1,
    swing('root', 'z', 0.12),
    swing('head', 'roll', 14, { middle: -22 }),
    pitch('tail', 24),
    EYES_SHUT,
  ),
  dig: motion(
    0.3,
    pitch('root', 26),
    bothSides(0.5, swing('armL', 'pitch', 34, { middle: -56 })),
    paired(track('armL', 'scale', 0.2)),
    wagging(24),
  ),
  rear: held(track('root', 'stretch', 0.14), pitch('root', -6), paired(...arm(50, 70))),
  buck: motion(1.1, pitch('root', [0, 30, 34, 6]), hindLegs([0, 50, 66, 10], [0, 30, 0, 20])),
  'belly up': motion(
    1.3,
    pitch('root', -80),
    swing('root', 'yaw', 10),
    pitch('head', 30),
    bothSides(0.5, swing('armL', 'pitch', 26, { middle: -50 }), swing('legL', 'pitch', 26, { middle: -50 })),
  ),
  browse: motion(0.4, pitch('neck', -8), swing('head', 'pitch', 8, { middle: -18 }), mouthing([0, 1.2])),
  flicker: motion(0.7, swing('flame', 'roll', 32), track('flame', 'scale', [0.5, -0.4, 0.2])),
  shower: held(pitch('head', -34), pitch('trunk', -75), pitch('trunkTip', -70), EYES_SHUT),
  flail: motion(
    0.7,
    bothSides(0.5, swing('armL', 'pitch', 30, { middle: -30 }), swing('legL', 'pitch', 30, { middle: -30 })),
    swing('root', 'roll', 7),
  ),
  supine: held(pitch('head', 24)),
  doze: motion(3, track('head', 'roll', 26), swing('head', 'pitch', 4, { middle: 12 }), EYES_SHUT),
  'eyes shut': held(EYES_SHUT),
  blink: motion(1, paired(track('eyeL', 'scale', [-1, -1, 0, 0]))),
  wink: held(track('eyeL', 'scale', -1), track('head', 'roll', -14), mouthing([0.4])),
  'look up': held(pitch('body', -8), pitch('head', -36)),
  'look down': held(pitch('body', 14), pitch('neck', 16), pitch('head', 26)),
  'look back': held(track('body', 'yaw', -24), track('head', 'yaw', -105)),
  'lean back': held(pitch('body', -26), pitch('head', -8)),
  'lean forward': held(pitch('body', 34), pitch('head', -22)),
  tiptoe: held(track('root', 'stretch', 0.14), paired(track('legL', 'stretch', 0.35)), pitch('head', -14)),
  'scratch back': motion(
    0.7,
    swing('root', 'stretch', 0.1),
    swing('root', 'roll', 7),
    pitch('head', -14),
    EYES_SHUT,
  ),
  'at the face': held(BIG_HANDS, EYES_SHUT),
  'at hand': held(BIG_HANDS),
  'at the head': held(BIG_HANDS, track('head', 'roll', 14)),
  'at the wrist': held(pitch('head', 24), track('head', 'yaw', 18), pitch('body', 6)),
  akimbo: held(bentArms(0, 34, -112, 0.35)),
  'arms crossed': held(bentArms(58, -14, -96, 0.4), pitch('armR', -16), pitch('head', -8)),
  'arms wide': held(bentArms(8, 72, 0, 0.5), pitch('head', -8)),
  'arms ahead': held(bentArms(88, -20, 0, 0.6), pitch('body', 10)),
  flex: motion(0.9, bentArms(0, 62, [70, 96], 0.55)),
  shrug: held(bentArms(10, 18, 74, 0.4), track('head', 'roll', 18), track('head', 'y', -0.04)),
  stamp: motion(
    0.7,
    pitch('legR', [-84, -84, 0]),
    pitch('shinR', [70, 70, 0]),
    track('legR', 'scale', [0.3, 0.3, 0]),
  ),
  huddle: held(legs(-120, 110), pitch('body', 12), paired(...arm(60, 40, -40))),
  // The rest are added to a walk.
  crawl: held(track('root', 'stretch', -0.12)),
  sneak: held(track('root', 'stretch', -0.14), pitch('root', 10)),
  limp: motion(0.9, track('root', 'roll', [0, 20, 16, 0])),
  strut: motion(0.9, pitch('root', -8), pitch('head', -16), swing('root', 'roll', 7)),
  waddle: motion(0.7, swing('root', 'roll', 15)),
  trudge: held(pitch('body', 16), pitch('neck', 20), pitch('head', 16)),
};

type Antics = Partial<typeof ANY_BODY>;
export type AnticName = keyof typeof ANY_BODY;

const BIPED: Antics = {
  crawl: held(pitch('root', 66), pitch('head', -58), legs(-62, 84), bentArms(66, -14, 0, 0.45)),
  sneak: held(pitch('body', 26), pitch('head', -22), legs(-34, 46), paired(...arm(44, 70))),
  limp: over(ANY_BODY.limp, pitch('legR', -10), pitch('shinR', 66), pitch('body', 14)),
  strut: motion(
    0.9,
    pitch('body', -12),
    pitch('head', -10),
    paired(pitch('legL', -16), track('armL', 'scale', 0.25)),
  ),
};

const LOW = [...forelegs(-52, 10), ...hindLegs(-44, 62), pitch('neck', 30), pitch('head', -30)];
const HAUNCHES = [...rearing([60]), ...hindLegs(-78, 0)];

const QUADRUPED: Antics = {
  crawl: held(LOW),
  sneak: held(LOW, pitch('root', 5)),
  limp: over(ANY_BODY.limp, pitch('armR', -50), pitch('forearmR', 90)),
  supine: held(pitch('neck', 50), pitch('head', 24), forelegs(-10, 30)),
  'at the face': held(HAUNCHES, EYES_SHUT),
  'at hand': held(HAUNCHES),
  'at the head': held(HAUNCHES, track('head', 'roll', 20)),
  stamp: motion(0.7, pitch('armR', [-80, -80, 0]), pitch('forearmR', [80, 80, 0])),
  'scratch back': over(ANY_BODY['scratch back'], rearing([72]), forelegs(-10, 60)),
  'head down': held(pitch('root', 10), pitch('neck', 58), pitch('head', -8), forelegs(-26, 16)),
  arch: held(
    track('body', 'y', 0.1),
    track('body', 'stretch', 0.35),
    track('neck', 'scale', -0.12),
    paired(track('legL', 'stretch', 0.5), track('legL', 'y', 0.1)),
    pitch('neck', 50),
    pitch('head', -40),
    pitch('tail', 30),
  ),
  prowl: held(forelegs(-78, 10), hindLegs(-56, 70), pitch('root', 9), pitch('neck', 36), pitch('head', -42)),
  sniff: motion(0.3, pitch('neck', 26), swing('head', 'pitch', 4, { middle: -18 }), EYES_SHUT, wagging(14)),
  swipe: motion(0.8, rearing([34, 8]), pitch('armR', [-125, -50]), track('armR', 'scale', 0.55)),
  rear: motion(
    1.5,
    rearing([50, 58]),
    bothSides(0.5, swing('armL', 'pitch', 26, { rate: 2, middle: -30 }), pitch('forearmL', 70)),
  ),
  'belly up': motion(
    1.3,
    swing('root', 'roll', 26, { middle: 156 }),
    bothSides(0.5, swing('armL', 'pitch', 26, { rate: 2 }), swing('legL', 'pitch', 26, { rate: 2 })),
    pitch('neck', 46),
  ),
};

const spread = (degrees: number): Track[] =>
  paired(
    pitch('wingL', -48),
    track('shoulderL', 'scale', 0.85),
    swing('shoulderL', 'roll', 6, { middle: degrees }),
  );

const BIRD: Antics = {
  'head up': over(ANY_BODY['head up'], track('neck', 'stretch', 0.4)),
  'head down': held(pitch('body', 48), pitch('neck', 66), pitch('head', 14)),
  wings: motion(1.6, spread(104)),
  'wings folded': motion(
    3,
    paired(
      track('shoulderL', 'roll', [100, 60, 0, 0, 0, 0]),
      track('shoulderL', 'scale', [0.8, 0.4, 0, 0, 0, 0]),
    ),
  ),
  rear: over(ANY_BODY.rear, spread(120)),
  dig: motion(0.6, pitch('body', 24), bothSides(0.5, pitch('legL', [-30, 60, 0, 0]))),
};

const BY_PLAN: Partial<Record<BodyPlan, Antics>> = { biped: BIPED, quadruped: QUADRUPED, bird: BIRD };

export const anticsOf = (plan: BodyPlan): Motions =>
  Object.fromEntries(
    Object.entries({ ...ANY_BODY, ...BY_PLAN[plan] }).map(([name, antic]) => [`antic ${name}`, antic]),
  );
