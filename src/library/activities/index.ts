import type { Verb } from '../verbs/verb.ts';
import { listOf } from '../vocabulary/lists.ts';
import type { Activity } from './activity.ts';

/** Who must be in a scene for a family to be of any use. */
export type Company = 'hands' | 'two with hands' | 'animal';

type Rows = Promise<{ default: Activity[] }>;

/** Each family of activities with the verbs that it has rows for, so that a clip fetches only those that it may use. */
export const FAMILIES: readonly (readonly [verbs: string, load: () => Rows, needs: Company])[] = [
  [
    'ride wait balance stand skateboard fix repair change replace carry transport lift lift_up raise ' +
      'hoist pick_up hold load put place push shove wheel pack put_away unload unpack take_out take ' +
      'remove play practise practice stack pile build make sculpt assemble construct set_up erect fold ' +
      'spread lay unfold unroll shake inflate blow_up pick pluck harvest collect gather roll hang ' +
      'hang_up plant measure saw read study look watch examine check take_a_selfie tie',
    (): Rows => import('./together.ts'),
    'two with hands',
  ],
  [
    'take accept receive wave_goodbye greet wake wake_up hand pass give offer lend present hand_over ' +
      'serve drop push wheel pull drag tow toast clink help_up help stand_up get_up lift_up piggyback ' +
      'carry waltz dance twirl spin put_an_arm_around comfort link_arms cross guide escort fist_bump ' +
      'bow propose photograph film hold hold_up read rest lean cover place put lay tuck spread hug ' +
      'embrace cuddle high-five high_five show display share exchange swap trade',
    (): Rows => import('./exchanges.ts'),
    'two with hands',
  ],
  [
    'hold shine point aim open light unlock place put pull_out pull offer pour fill refill draw paint ' +
      'sketch',
    (): Rows => import('./favours.ts'),
    'two with hands',
  ],
  [
    'put place put_on tie wrap fasten attach pin hang tuck stick set buckle apply cover bandage treat ' +
      'heal untie adjust wipe clean wash scrub polish dry rub dust brush comb trim cut snip braid weave ' +
      'massage spread check take examine measure test take_off remove pat tap touch stroke comfort ' +
      'scratch caress lift paint shave fix zip_up prepare sort inspect feed fan whisper',
    (): Rows => import('./tending.ts'),
    'two with hands',
  ],
  [
    'play_chess play play_a_board_game play_cards arm_wrestle play_tug_of_war pull tug ' +
      'play_rock_paper_scissors fight play_catch throw toss',
    (): Rows => import('./games.ts'),
    'hands',
  ],
  [
    'wash rinse scrub clean dry make_tea make_coffee cook brew prepare bake roast build stir fry chop ' +
      'dice cut slice decorate frost whisk mix knead roll_out eat munch nibble snack devour peel dine ' +
      'taste feast set_the_table tidy set lay_the_table clear clear_away place put grill',
    (): Rows => import('./kitchen.ts'),
    'hands',
  ],
  [
    'brush clean comb dry shave apply wash rinse shower yawn tie untie polish wipe drink sip gulp',
    (): Rows => import('./grooming.ts'),
    'hands',
  ],
  [
    'sweep mop vacuum mow rake clean clean_up wipe scrub dust wash bathe brush groom comb polish ' +
      'paint fold sort iron hang hang_up do_laundry do load make_the_bed tidy tidy_up organise organize ' +
      'rearrange declutter arrange put_away stack clear unload empty take_out throw_away dump carry ' +
      'weed shovel dig fix change replace screw feed plant pull water pack wrap repair mend',
    (): Rows => import('./chores.ts'),
    'hands',
  ],
  [
    'draw sketch paint color colour sit sit_down type work use operate check browse scroll play write ' +
      'scribble doodle sign solve study do watch text look dial read phone talk speak chat answer call ' +
      'examine listen_to_music listen take_a_selfie strum practise practice knit sew build assemble ' +
      'photograph film sing drum sort organise organize fold make juggle',
    (): Rows => import('./leisure.ts'),
    'hands',
  ],
  [
    'do_push_ups do_sit_ups do_a_plank do_a_handstand do_jumping_jacks do_squats squat do_lunges ' +
      'touch stretch do_yoga meditate exercise work_out lift raise lift_weights jump_rope hula_hoop ' +
      'play_table_tennis play_tennis play_badminton play_volleyball play_golf swing play_basketball',
    (): Rows => import('./exercise.ts'),
    'hands',
  ],
  [
    'graze eat nibble chew munch drink lap sip gnaw scratch groom lick preen clean wash paw roll ' +
      'roll_over sniff smell yawn rub nuzzle pull tug watch look stare gaze beg buck kick ' +
      'knead shake shake_head shake_off wag swish chase_its_tail howl stretch play bat swat peck',
    (): Rows => import('./animals.ts'),
    'animal',
  ],
  [
    'shadowbox conduct figure_skate do_gymnastics walk_a_tightrope practise_soccer go_bowling ' +
      'do_archery run_an_obstacle_course do_a_magic_trick do_karate do_ballet rock_a_seesaw take_tea ' +
      'share_a_picnic sing_a_duet play_a_console play_baseball',
    (): Rows => import('./shows.ts'),
    'hands',
  ],
  ['have_fun', (): Rows => import('./stunts.ts'), 'hands'],
  ['have_fun have_a_natter have_a_row swap_jokes', (): Rows => import('./outings.ts'), 'hands'],
  ['anything', (): Rows => import('./odd-jobs.ts'), 'two with hands'],
];

/** The words that rows may know a verb by: its own and, for handwork with no tool, `anything`. */
export function wordsFor(does: string, verb: Verb): string[] {
  const isHandwork =
    verb.kind === 'use'
      ? !verb.tool && !/^(play|read)$/.test(verb.motion)
      : verb.kind === 'act' && verb.standIn;
  return isHandwork ? [does, 'anything'] : [does];
}

export async function activitiesFor(
  verbs: readonly string[],
  company: readonly Company[],
): Promise<Activity[]> {
  const wanted = FAMILIES.filter(
    ([own, , needs]) => company.includes(needs) && listOf(own).some((verb) => verbs.includes(verb)),
  );
  return (await Promise.all(wanted.map(([, load]) => load()))).flatMap((family) => family.default);
}
