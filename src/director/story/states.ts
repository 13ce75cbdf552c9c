import type { SoundEffect } from '../../screenplay/cues.ts';
import type { State } from '../../screenplay/screenplay.ts';
import { isA } from '../cast/scene.ts';
import type { Body, Slot } from './body.ts';
import type { Story } from './story.ts';

const STATES: Record<State, { slot: Slot; opposite: State; seconds: number; sound?: SoundEffect }> = {
  open: { slot: 'hinge', opposite: 'shut', seconds: 0.55, sound: 'creak' },
  shut: { slot: 'hinge', opposite: 'open', seconds: 0.55, sound: 'creak' },
  on: { slot: 'power', opposite: 'off', seconds: 0.35, sound: 'click' },
  off: { slot: 'power', opposite: 'on', seconds: 0.35, sound: 'click' },
  full: { slot: 'level', opposite: 'empty', seconds: 1 },
  empty: { slot: 'level', opposite: 'full', seconds: 1 },
};

export const oppositeOf = (state: State): State => STATES[state].opposite;

/** Whether a body can be seen to be in a state. It is modelled in one of each pair, and has a pose for the other. */
export const hasPose = ({ thing }: Body, state: State): boolean =>
  [state, oppositeOf(state)].some((name) => thing.motions?.[name]);

export const isIn = (body: Body, state: State): boolean => body.keeps(STATES[state].slot) === state;

export function setState(story: Story, body: Body, state: State): void {
  if (isIn(body, state)) return;
  const { slot, seconds, sound } = STATES[state];
  body.keep(slot, story.now, { kind: 'pose', motion: state, blend: seconds });
  if (sound) story.sound(sound);
  story.wait(seconds);
}

/** What is painted on a thing that has no lamp in it, to show it lit or dark. */
export const GLOWS = { on: '#fff3b0', off: '#3a3a48' } as const;

/** Whether a thing with no lamp in it starts dark, to be lit. A flower that lights up was no shadow before. */
export const isDarkWhenOff = ({ isLiving, actor }: Body): boolean =>
  !isLiving && !isA(actor, 'plant', 'food');
