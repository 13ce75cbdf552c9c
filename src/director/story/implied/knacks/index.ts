import { isListed } from '../../../../library/vocabulary/lists.ts';
import type { Beat } from '../../../../script/script.ts';
import type { Rule } from '../rule.ts';

/** Rules that each belong to a few verbs. A set is fetched for a scene that has one of them, and tried on no other. */
const KNACKS: [verbs: string, load: () => Promise<{ default: Record<string, Rule> }>][] = [
  [
    'cut slice chop dice halve fold bend turn_over flip pull pull_out pluck uproot harvest pick pick_up break snap tear rip split divide roll_out wring squeeze drip sweep brush wipe',
    () => import('./parting.ts'),
  ],
  [
    'plug plug_in attach fasten tie insert unroll throw cast toss lasso pull tug yank haul reel reel_in tow drag pull_out take_out catch lift',
    () => import('./cords.ts'),
  ],
  [
    'sniff smell blow whistle kiss lick listen examine inspect check scan look peer hold hold_up raise put place hand offer present tap knock show set_down put_down land perch',
    () => import('./senses.ts'),
  ],
  [
    'spray squirt spit spout sneeze burp breathe exhale blow erupt emit rain snow disperse rake sweep drift float jump leap dive',
    () => import('./swarms.ts'),
  ],
  [
    'pop move descend lower come_down press crush squash flatten squeeze become turn_into',
    () => import('./mechanisms.ts'),
  ],
  ['pull press push toss rub_its_face', () => import('./gear.ts')],
  ['crawl slide duck descend tumble rise', () => import('./paths.ts')],
  ['put_on put remove cover_its_eyes', () => import('./dressing.ts')],
];

export async function knacksFor(beats: readonly Beat[]): Promise<Rule[]> {
  const sets = KNACKS.map(async ([verbs, load]) => {
    const rules = beats.some(({ does }) => isListed(does, verbs))
      ? Object.values((await load()).default)
      : [];
    return rules.map(
      (rule): Rule =>
        (beat, context) =>
          isListed(context.asked, verbs) && rule(beat, context),
    );
  });
  return (await Promise.all(sets)).flat();
}
