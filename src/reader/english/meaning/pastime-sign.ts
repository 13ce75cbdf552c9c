import { VERBS } from '../../../library/verbs/index.ts';
import { is } from './cast.ts';
import type { Story } from './story.ts';

/** Whether something that is no person may be at a person's pastime. Only then are the rules for that fetched. */
export function mayBePastime({ scenes, prompt, cast }: Story): boolean {
  const beats = scenes.all.flatMap((scene) => scene.beats);
  const theirs = beats.filter(({ who }) => who.some((one) => !is(one, 'person')));
  const mayBeCaption = /ing\b/i.test(prompt) && !/\bthen\b/i.test(prompt);
  return mayBeCaption
    ? theirs.length > 0 || !is(cast.all[0], 'person')
    : theirs.some(({ does }) => VERBS.get(does)!.standIn);
}
