import { VERBS } from '../../../library/verbs/index.ts';
import { listOf } from '../../../library/vocabulary/lists.ts';
import { isStaged, type DraftBeat, type DraftScene, type Entity } from '../../draft/draft.ts';
import { factsOf, firstOf, literally, type Facts } from '../../rules.ts';
import { traitsOf } from '../things.ts';
import type { Story } from './story.ts';

/** Things that run, dance, sing or play in a manner of speaking. */
const LIVELY = listOf(
  'fire campfire blaze candle leaf maple_leaf snowflake cloud wave water droplet fountain sink flag bubble ' +
    'tv radio speaker laptop computer record_player cell_phone phone sign rocket',
);

/** And these play without hands. */
const INSTRUMENTS = listOf('piano guitar violin drum trumpet saxophone flute harp');

/** And these are made to pick things up, or to water them. */
const LIFTERS = listOf(
  'magnet tongs chopsticks spoon fork ladle shovel spatula dustpan vacuum_cleaner robot_vacuum tornado ocean_wave ' +
    'balloon fishing_rod butterfly_net sprinkler hose watering_can storm_cloud',
);

/** Slots: the verb, and its lifeless doer. */
const lifeRule = firstOf<'alive' | 'lifeless'>([
  ['quoted|"talk"|"chat"|"argue"|"laugh"|"cry"', 'alive', 'only a person can'],
  ['go|act|"blink" "statue"', 'alive', 'has come to life'],
  ['* lively', 'lifeless', 'is a figure of speech'],
  [
    '"wake"|"yawn"|"sneeze"|"wink"|"dance"|"sing"|"breakdance"|"do_yoga"|"cheer"|"smile"|"fight"|"kiss"|"hug"|"tell"',
    'alive',
    'only a person can',
  ],
  [
    '"pick_up"|"hand"|"hold_up"|"put_on"|"take_off"|"water"|"salute"|"shrug"|"spread_its_arms"|"hold_out_its_arms" !vehicle+!building+!lifter',
    'alive',
    'takes arms',
  ],
  ['* vehicle|building|plant|"toy_car"', 'lifeless', 'does it in its own way'],
  ['chase "rock"|"ball"|"barrel"|"snowball"', 'lifeless', 'rolls'],
  ['chase|ride|"walk"|"march"|"run"|"race"|"swim"|"climb"', 'alive', 'takes legs'],
  [
    '"clap"|"wave"|"bow"|"exercise"|"meditate"|"read"|"eat"|"drink"|"sip"|"sleep"|"discuss"',
    'alive',
    'takes a body',
  ],
  [
    '"play"|"perform"|"juggle"|"throw"|"catch"|"kick" !"toaster"+!"toy_car"+!instrument|company|object',
    'alive',
    'takes hands',
  ],
  ['"paint"|"photograph"|"phone"|"knit"|"cook" !tool+object', 'alive', 'takes hands'],
  ['act|use company', 'alive', 'joins in with the living'],
]);

const isAnimate = (thing?: string): boolean =>
  traitsOf(thing).has('living') || traitsOf(thing).has('vehicle');

function factsOfDoer(doer: Entity, { who, what, does }: DraftBeat): Facts {
  const { thing = '' } = doer.member;
  return factsOf(
    ...traitsOf(thing),
    literally(thing),
    INSTRUMENTS.includes(thing) && 'instrument',
    LIVELY.includes(thing) && 'lively',
    LIFTERS.includes(thing) && 'lifter',
    who.some(({ member }) => traitsOf(member.thing).has('living')) && 'company',
    what && 'object',
    VERBS.get(does)!.tool === thing && 'tool',
  );
}

/** Whether somebody rides, wears or plays it, for which it must keep its shape. */
const isInUse = (one: Entity, { start, beats }: DraftScene): boolean =>
  start.some(({ is, what }) => what === one && /^(riding|on|in)$/.test(is)) ||
  beats.some(({ does, what, to, where }) => {
    const { kind } = VERBS.get(does)!;
    return (
      (what === one && /^(ride|wear|use)$/.test(kind)) ||
      (to === one && where === 'onto' && /^(act|go)$/.test(kind))
    );
  });

/** What sprouts legs is first seen without any. */
const growsParts = (one: Entity, { beats }: DraftScene): boolean =>
  beats.some(({ who, becomes }) => who.includes(one) && becomes?.has);

/** A lifeless thing that acts like a person is given a face and limbs to do it with. */
export function bringToLife({ scenes, trace }: Story): void {
  for (const beat of scenes.all.flatMap(({ beats }) => beats)) {
    const { kind } = VERBS.get(beat.does)!;
    const verb = factsOf(literally(beat.does), kind, kind === 'words' && beat.text && 'quoted');
    // A dog chases a mere ball, but what a chair chases is running away.
    const flees = kind === 'chase' && beat.who.some(({ member }) => !isAnimate(member.thing));
    for (const doer of [...beat.who, flees ? beat.what : undefined].filter(isStaged)) {
      const { member } = doer;
      if (traitsOf(member.thing).has('living') || member.has?.includes('face and limbs')) continue;
      if (scenes.all.some((scene) => growsParts(doer, scene))) continue;
      const verdict = lifeRule(verb, factsOfDoer(doer, beat));
      if (verdict?.result !== 'alive' || scenes.all.some((scene) => isInUse(doer, scene))) continue;
      trace(beat.words, verdict);
      member.has = [...(member.has ?? []), 'face and limbs'];
    }
  }
}
