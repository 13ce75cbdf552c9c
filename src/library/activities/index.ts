import { listOf } from '../vocabulary/lists.ts';
import type { Activity } from './activity.ts';

/** Each family of activities with the verbs that it has rows for, so that a clip fetches only those that it may use. */
export const FAMILIES: readonly (readonly [verbs: string, load: () => Promise<{ default: Activity[] }>])[] = [
  [
    'carry transport lift lift_up raise hoist pick_up hold load put place push shove wheel pack ' +
      'put_away unload unpack take_out take remove stack pile build make sculpt assemble construct ' +
      'set_up erect fold roll hang hang_up decorate plant measure saw read study look watch examine ' +
      'check take_a_selfie tie pull drag tow toast clink help_up help stand_up get_up piggyback waltz ' +
      'dance twirl spin put_an_arm_around comfort link_arms fist_bump bow propose photograph film show ' +
      'display share hold_up exchange swap trade open unlock pull_out offer pour fill refill draw paint ' +
      'sketch',
    () => import('./together.ts'),
  ],
  [
    'put place put_on tie wrap fasten attach pin hang tuck stick set buckle apply bandage treat heal ' +
      'untie adjust wipe clean wash scrub polish dry rub dust brush comb trim cut snip braid weave ' +
      'massage pat tap touch stroke comfort scratch spread caress lift paint shave fix zip_up prepare ' +
      'sort cover check examine inspect feed fan whisper measure',
    () => import('./tending.ts'),
  ],
  [
    'play_chess play play_a_board_game play_cards arm_wrestle play_tug_of_war pull tug ' +
      'play_rock_paper_scissors fight play_catch throw toss',
    () => import('./games.ts'),
  ],
  [
    'wash rinse scrub clean dry make_tea make_coffee cook brew prepare bake roast build stir fry chop ' +
      'dice cut slice whisk mix knead roll_out eat dine taste feast set_the_table tidy set ' +
      'lay_the_table clear clear_away place put grill',
    () => import('./kitchen.ts'),
  ],
  [
    'brush clean comb dry shave apply wash rinse shower tie untie polish wipe drink sip gulp',
    () => import('./grooming.ts'),
  ],
  [
    'sweep mop vacuum mow rake clean clean_up wipe scrub dust wash bathe brush groom comb polish ' +
      'paint fold sort iron hang hang_up do_laundry do load make_the_bed tidy tidy_up organise organize ' +
      'rearrange declutter arrange put_away stack clear unload empty take_out throw_away dump carry ' +
      'weed plant pull water pack wrap fix repair mend',
    () => import('./chores.ts'),
  ],
  [
    'draw sketch paint color colour sit sit_down type work use operate check browse scroll play write ' +
      'scribble doodle sign solve study watch text look dial read phone talk speak chat answer call ' +
      'examine listen_to_music listen take_a_selfie strum practise practice knit sew build assemble do ' +
      'juggle',
    () => import('./leisure.ts'),
  ],
  [
    'do_push_ups do_sit_ups do_a_plank do_a_handstand do_jumping_jacks do_squats squat do_lunges ' +
      'touch stretch do_yoga meditate exercise work_out lift raise lift_weights jump_rope hula_hoop ' +
      'play_table_tennis play_tennis play_badminton play_volleyball play_golf play_basketball',
    () => import('./exercise.ts'),
  ],
  [
    'graze eat nibble chew munch drink lap sip gnaw scratch groom lick preen clean wash paw roll ' +
      'roll_over dig sniff smell beg rear buck kick knead shake shake_head shake_off wag swish ' +
      'chase_its_tail howl bark meow moo neigh bleat stretch play bat swat watch look stare gaze peck',
    () => import('./animals.ts'),
  ],
  [
    'shadowbox conduct figure_skate do_gymnastics walk_a_tightrope practise_soccer go_bowling do_archery ' +
      'run_an_obstacle_course do_a_magic_trick do_karate do_ballet take_tea share_a_picnic sing_a_duet ' +
      'rock_a_seesaw play_a_console play_baseball',
    () => import('./shows.ts'),
  ],
];

export async function activitiesFor(verbs: readonly string[]): Promise<Activity[]> {
  const wanted = FAMILIES.filter(([own]) => listOf(own).some((verb) => verbs.includes(verb)));
  return (await Promise.all(wanted.map(([, load]) => load()))).flatMap((family) => family.default);
}
