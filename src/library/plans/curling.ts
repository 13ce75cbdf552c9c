import type { State, Vec3 } from '../../screenplay/screenplay.ts';
import type { Thing } from '../model.ts';
import { track } from '../modelling/index.ts';
import { rigged, shownIn, type Rig } from './props/poses.ts';

/** A creature that also has the rigs' bones and poses. Its other motions keep their strides. */
export function withPoses(thing: Thing, ...rigs: Rig[]): Thing {
  const { bones, ambient, motions } = rigged({ bones: thing.bones, ambient: thing.ambient }, ...rigs);
  return { ...thing, bones, ambient, motions: { ...thing.motions, ...motions } };
}

/** Shrinks away, in a state, bones that the creature has already. */
export const drawnIn = (state: State, ...bones: string[]): Rig => ({
  motions: { [state]: { seconds: 1, tracks: bones.map((bone) => track(bone, 'scale', -1)) } },
});

export const LEGS = ['armL', 'armR', 'legL', 'legR'];

/** The verbs of an animal that takes cover in itself. */
export const TAKING_COVER = {
  shut: 'curl curl_up roll_up hide duck retreat withdraw retract tuck',
  open: 'uncurl unroll emerge come_out peek peek_out poke_out stick_out',
};

/** A quadruped that is only its parts on the bone `ball` while it is `shut`. */
export const curling = (thing: Thing, middle: Vec3): Thing => ({
  ...withPoses(thing, drawnIn('shut', 'body', 'legL', 'legR'), shownIn('shut', 'ball', middle)),
  posedBy: TAKING_COVER,
});
