import { extraCalled } from '../../../cast/members.ts';
import type { FamilyEvent } from '../../deed.ts';
import type { Work } from '../../works.ts';
import * as coverings from './coverings.ts';
import * as machinery from './machinery.ts';
import * as missiles from './missiles.ts';
import * as reshaping from './reshaping.ts';
import { TRIMMINGS, type Handiwork, type Job } from './trimmings.ts';

const WORKS: Record<Work, Handiwork> = { ...coverings, ...reshaping, ...missiles, ...machinery };

export async function handiwork(): Promise<FamilyEvent> {
  const actors = await Promise.all(TRIMMINGS.map((name) => extraCalled(name)));
  const kit = Object.fromEntries(actors.map((actor) => [actor.name, actor])) as Job['kit'];
  return (story, deed, asUsual) => {
    const { beat, doer } = deed;
    const what = deed.what ?? doer;
    if (!what || !beat.work) return asUsual(story, deed);
    story.film.rehearsed.push(beat.does);
    return WORKS[beat.work](story, { ...deed, what, kit, asUsual: (usual) => asUsual(story, usual) });
  };
}
