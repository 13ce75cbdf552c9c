import type { MotionName } from '../../screenplay/screenplay.ts';
import type { Player, Prop, Routine } from './activity.ts';
import { HERE, kept } from './shorthand.ts';

// What the exercises are built from.

export const MAT = kept('exercise mat', 1.35, [0, 0, 0]);

export const drill = (stance: Player['stance'], yaw: number, ...props: Prop[]): Routine => ({
  players: [{ at: HERE, yaw, stance, looks: 'ahead' }],
  props,
  abreast: 1.15,
});
export const onAMat = (stance: MotionName, yaw: number): Routine => drill(stance, yaw, MAT);
