// Shoes that are put on one foot at a time, and then walk with their wearer.
import { boundsOf } from '../../../../library/measure.ts';
import { longestSide, span, Y } from '../../../block/group.ts';
import { freeHold, letGo, pickUp, reachFor } from '../../hands.ts';
import { remove } from '../damage.ts';
import { HOLD, workshop, type Handiwork } from './trimmings.ts';

/** As shares of the wearer's height: how long a shoe is, and how far each foot stands from the middle. */
const LENGTH = 0.27;
const STANCE = 0.085;
const FEET = [
  ['shinR', -1],
  ['shinL', 1],
] as const;

const shoe: Handiwork = (story, { doer, what, to, rest }) => {
  if (!doer) return 'impossible';
  const wearer = to?.isLiving ? to : doer;
  const height = span(boundsOf(wearer.thing), Y);
  const [, other, ...spares] = [what, ...rest];
  story.together(spares, (spare) => remove(story, spare, 0.2));
  freeHold(story, doer);
  for (const [index, item] of (other ? [what, other] : [what]).entries()) {
    const [bone, side] = FEET[index]!;
    const position = [side * STANCE * height, 0, height * 0.04] as const;
    pickUp(story, doer, item);
    reachFor(story, doer, wearer.pointOf(position), 0.7);
    letGo(story, item);
    story.sound('pluck');
    story.attach(item, 'worn', wearer, 0.35, {
      position,
      yaw: 0,
      scale: (LENGTH * height) / longestSide(boundsOf(item.thing)),
      // The picture of a sandal is of its sole.
      tilt: item.thing.flat ? [-80, 0] : undefined,
      mount: { figure: wearer.index, bone },
    });
  }
  story.feel(wearer, 'happy', 2);
  story.wait(HOLD);
};

export const eventFor = workshop<'footwear'>({ shoe }, {});
