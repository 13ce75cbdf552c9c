import { VERBS } from '../../../src/library/verbs/index.ts';
import { IRIS_SECONDS } from '../../../src/screenplay/cues.ts';
import { secondsOf } from '../../../src/screenplay/timing.ts';
import { doersOf, idsIn, type Scene } from '../../../src/script/script.ts';
import { centerOf, distanceBetween, shareInside, sidesOf } from './geometry.ts';
import { TALL, WIDE, type Sighting, type Viewing } from './viewing.ts';

export const FAULTS = [
  'teleports',
  'sinks',
  'passes through',
  'doer small in 16:9',
  'doer small in 9:16',
] as const;

export interface Fault {
  kind: (typeof FAULTS)[number];
  who?: string;
  time: number;
}

const STEP_SECONDS = 1 / 15;
/** In stage units: faster than anything is thrown. */
const FASTEST = 26;
const DEEPEST = -0.25;
/** Of a body's box, inside that of one that it has nothing to do with. */
const MOST_OVERLAP = 0.55;
const LEAST_DOER_SHARE = 1 / 3;

/** The ids that are named together anywhere in a scene, and so may touch. */
const groupsIn = ({ start = [], beats = [] }: Scene): (string | undefined)[][] => [
  ...start.map(({ who, what }) => [who, what]),
  ...beats.map(idsIn),
];

function faultsOfMotion(viewing: Viewing, scene: Scene, from: number, to: number): Fault[] {
  const groups = groupsIn(scene);
  const isWet = /ocean|lake|pool|swamp|harbour|waterfall|beach|snow/.test(scene.world ?? '');
  const faults: Fault[] = [];
  let before: Sighting[] = [];
  for (let time = from; time < to; time += STEP_SECONDS) {
    const now = viewing.at(time);
    for (const { figure, id, box } of now.filter((sighting) => sighting.id)) {
      const was = before.find((sighting) => sighting.figure === figure)?.box;
      const step = was ? distanceBetween(centerOf(was), centerOf(box)) : 0;
      const isStranger = (other: Sighting): boolean =>
        other.id !== undefined &&
        other.id !== id &&
        !groups.some((group) => group.includes(id) && group.includes(other.id));
      const isWading = now.some((other) => /(pond|puddle|hole|river|crossing|pool)$/.test(other.thing!));
      const isWalking = step > 0.1 && box.min[1] < 0.2 && sidesOf(box)[1] > 1.2;
      if (step > FASTEST * STEP_SECONDS) faults.push({ kind: 'teleports', who: id, time });
      if (box.min[1] < DEEPEST && !isWet && !isWading) faults.push({ kind: 'sinks', who: id, time });
      if (
        isWalking &&
        now.some(
          (other) =>
            isStranger(other) && other.box.min[1] < 0.2 && shareInside(box, other.box) > MOST_OVERLAP,
        )
      )
        faults.push({ kind: 'passes through', who: id, time });
    }
    before = now;
  }
  return faults;
}

/** A living doer should be large at some time in its own beat. */
function faultsOfFraming(viewing: Viewing): Fault[] {
  const { timeline, script } = viewing.screenplay;
  return timeline.flatMap(({ scene, beat: index, from, to }) => {
    const beat = script.scenes![scene]!.beats![index]!;
    const [who] = doersOf(beat);
    if (!who || !viewing.isLiving(who) || beat.together || VERBS.get(beat.does)!.kind === 'change') return [];
    return (
      [
        ['doer small in 16:9', WIDE],
        ['doer small in 9:16', TALL],
      ] as const
    ).flatMap(([kind, size]) => {
      const heights = [0.35, 0.5, 0.75].flatMap(
        (share) => viewing.find(who, from + (to - from) * share, size)?.rect?.height ?? [],
      );
      return heights.length > 0 && Math.max(...heights) < LEAST_DOER_SHARE ? [{ kind, who, time: from }] : [];
    });
  });
}

/** What geometry alone can find wrong with a story: the first fault of each kind for each member. */
export function faultsIn(viewing: Viewing): Fault[] {
  const { shots, script } = viewing.screenplay;
  if (!shots.some(({ cuts }) => cuts)) return [];
  let start = 0;
  const ofMotion = shots.flatMap((shot, index) => {
    const from = start;
    start += secondsOf(shot);
    return shot.cuts ? faultsOfMotion(viewing, script.scenes![index]!, from, start - IRIS_SECONDS * 2) : [];
  });
  return [...ofMotion, ...faultsOfFraming(viewing)].filter(
    (fault, index, all) =>
      all.findIndex(({ kind, who }) => kind === fault.kind && who === fault.who) === index,
  );
}
