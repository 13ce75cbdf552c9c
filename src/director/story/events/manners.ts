import { MANNERS } from '../../../library/verbs/antics.ts';
import type { Move } from '../../../screenplay/cues.ts';
import { X } from '../../block/group.ts';
import type { FamilyEvent } from '../deed.ts';
import { hasFront, sideOf, yawToward, type Side } from '../spots.ts';
import { approach, rouse } from '../travel.ts';
import { vehicleOf } from './go-along.ts';

/** Degrees from facing us. */
const HEAD_ON = 6;

/** Goes as any walker would, and then has that going done in the verb's own way. */
export const manner: FamilyEvent = (story, deed, asUsual) => {
  const { beat, doer, what, to, where } = deed;
  const rider = doer ?? what;
  if (!rider) return 'impossible';
  const body = vehicleOf(rider);
  const { motion, faces, lasts } = MANNERS[beat.does] ?? { faces: 'back' };
  const turns = faces && hasFront(body) && !body.place.mount && body.isShown;
  const backsUp = faces === 'back' && to?.isShown && !body.host && (where ?? 'to') === 'to';
  if (turns && (backsUp || faces === 'us')) {
    if (!body.host) rouse(story, body);
    story.adjust(body, 0.4, { yaw: backsUp ? yawToward(body, sideOf(body.center, to.center)) : HEAD_ON });
  }
  const [known, start] = [body.cues.length, body.center[X]];
  const outcome = backsUp ? approach(story, body, to, -0.1, { seconds: 2 }) : asUsual(story, deed);
  const moves = body.cues.slice(known).filter((cue): cue is Move => cue.kind === 'move');
  const behind: Side = body.center[X] < start ? 1 : -1;
  for (const move of turns ? moves.filter(({ place }) => !place.mount) : []) {
    move.steers = false;
    move.place.yaw = faces === 'us' ? HEAD_ON : yawToward(body, behind);
  }
  const steps = moves.filter(({ gait }) => gait === 'walk');
  if (!motion || !body.isLiving) return outcome;
  const pose = { kind: 'pose', motion: `antic ${motion}` } as const;
  for (const step of steps) {
    // One that crawls from the start is found on all fours.
    const from = step.from < 1 && lasts ? -1 : step.from;
    if (lasts && step === moves.at(-1) && !body.keeps('stance')) body.keep('bearing', from, pose);
    else body.cues.push({ ...pose, from, to: step.to });
  }
  return outcome;
};
