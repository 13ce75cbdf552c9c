import { MIMED } from '../verbs/mimed.ts';
import type { Verb } from '../verbs/verb.ts';
import { listOf } from '../vocabulary/lists.ts';
import type { Activity } from './activity.ts';

/** What a scene must have for a family to be of any use. `one task` is hands at a pastime, or two who share a job. */
export type Company = 'hands' | 'two with hands' | 'one task' | 'animal';

type Rows = Promise<{ default: Activity[] }>;

/** Each family of activities with the verbs that it has rows for, so that a clip fetches only those that it may use. */
export const FAMILIES: readonly (readonly [verbs: string, load: () => Rows, needs: Company])[] = [
  [
    'drag tow tug yank grab seize shove push shake dip pour empty dump pull remove take take_off lift ' +
      'touch rub press bump wrestle roll toss throw hit bat tap',
    (): Rows => import('./horseplay.ts'),
    'two with hands',
  ],
  [
    'stand step get_on climb fix repair change replace hang hang_up install screw reach get take clean ' +
      'dust attach sweep pick pluck harvest collect gather punch hit box kick strike sign write draw read ' +
      'point hammer nail mend work examine inspect check brush comb groom wash bathe dry trim',
    (): Rows => import('./steadying.ts'),
    'two with hands',
  ],
  [
    'place put set set_down put_down lay clear clear_away sprinkle season squeeze drizzle grate grind ' +
      'take get reach fetch pull_out take_out stamp scan light ignite open unwrap unscrew peel scoop ' +
      'fasten buckle put_on adjust drop pack tuck wash rinse pour spray squirt press hold apply tickle ' +
      'tap nudge poke pat roll bounce help assist climb descend pick_up retrieve stuff insert hand pass ' +
      'give',
    (): Rows => import('./services.ts'),
    'two with hands',
  ],
  [
    'tear rip break snap split divide pull tug stretch cover put place spread lay coil wind roll fold ' +
      'untie flip turn_over carry transport push raise hoist hang hang_up stick fill refill feed set_up ' +
      'arrange wrap',
    (): Rows => import('./joint-efforts.ts'),
    'two with hands',
  ],
  ['drop serve scoop point wrap get_on mount count', (): Rows => import('./kindnesses.ts'), 'two with hands'],
  [
    'put_on try_on look adjust pour sprinkle empty fill put place pack load drop add photograph film ' +
      'pump inflate close seal attach anything',
    (): Rows => import('./holding.ts'),
    'two with hands',
  ],
  [
    'offer give push put put_on place adjust fasten take take_off remove lift tie paint draw exchange ' +
      'swap trade splash carry zip_up unzip open close fix search',
    (): Rows => import('./courtesies.ts'),
    'two with hands',
  ],
  [
    'help assist lift descend walk go climb get get_out get_off step dismount get_up stand_up help_up ' +
      'get_on get_in mount board sit sit_down cross guide lead escort support ride cycle pedal write ' +
      'solve study read do_sit_ups stretch lift_weights raise drink sip hoist push pull',
    (): Rows => import('./assisting.ts'),
    'two with hands',
  ],
  [
    'bandage wrap treat heal apply put place tuck put_on take_off remove press stick attach hold ' +
      'massage rub check examine inspect spread take pick pluck listen measure test inject paint polish ' +
      'sign write draw fold roll dry tie pat stroke touch scratch cover_the_eyes fasten hang zip_up ' +
      'adjust dress try_on fix repair wind set spray buckle push',
    (): Rows => import('./nursing.ts'),
    'two with hands',
  ],
  [
    'shake_hands congratulate bump_elbows sit_back_to_back stand_back_to_back kiss tickle lay_a_hand ' +
      'lead guide escort hold_hands carry cradle lift lift_up hoist pick_up catch throw toss transport ' +
      'give_directions interview pay feed',
    (): Rows => import('./contact.ts'),
    'two with hands',
  ],
  [
    'eat dine feast taste drink sip read study look examine check use inspect admire work kick pass ' +
      'turn swing spin lead walk shop spread lay put place play_darts play_pool',
    (): Rows => import('./company.ts'),
    'two with hands',
  ],
  [
    'ride wait balance stand skateboard fix repair change replace carry transport lift lift_up raise ' +
      'hoist pick_up hold load put place push shove wheel pack put_away unload unpack take_out take ' +
      'remove play practise practice stack pile build make sculpt assemble construct set_up erect fold ' +
      'spread lay unfold unroll shake inflate blow_up pick pluck harvest collect gather roll hang hang_up ' +
      'plant measure saw read study look watch examine check take_a_selfie tie hold_up wave pull drag ' +
      'haul tow attach fasten install roll_out',
    (): Rows => import('./together.ts'),
    'two with hands',
  ],
  [
    'take accept receive wave_goodbye greet wake wake_up hand pass give offer lend present hand_over ' +
      'serve drop push wheel pull drag tow toast clink help_up help stand_up get_up lift_up piggyback ' +
      'carry waltz dance twirl spin put_an_arm_around comfort link_arms cross guide escort fist_bump bow ' +
      'propose photograph film hold hold_up read rest lean cover place put lay tuck spread hug embrace ' +
      'cuddle high-five high_five show display share exchange swap trade',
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
      'scratch caress lift paint shave fix zip_up prepare sort inspect feed fan whisper sew',
    (): Rows => import('./tending.ts'),
    'two with hands',
  ],
  [
    'play_chess play_checkers play play_a_board_game play_cards arm_wrestle play_tug_of_war pull tug ' +
      'play_rock_paper_scissors fight have_a_pillow_fight play_catch throw toss hit',
    (): Rows => import('./games.ts'),
    'hands',
  ],
  [
    'hold_hands link_arms share eat point sort count weigh blow_out install hang hang_up change replace wind roll unroll unfold saddle feed_each_other saw',
    (): Rows => import('./teamwork.ts'),
    'two with hands',
  ],
  ['squeeze wring cut snip roll lay play paint', (): Rows => import('./labours.ts'), 'two with hands'],
  ['fill refill scrub', (): Rows => import('./yardwork.ts'), 'one task'],
  [
    'chop dice cut slice crack break grate spread cook prepare blend squeeze pour fill refill boil ' +
      'stir flip toss roast grill',
    (): Rows => import('./cookery.ts'),
    'hands',
  ],
  [
    'unroll unfold spread search look_for fill load shake hang hang_up arrange install trim prune cut ' +
      'chop split build light make pump inflate blow_up feed',
    (): Rows => import('./housework.ts'),
    'hands',
  ],
  [
    'cut trim snip sew mend count sharpen staple hammer nail measure write draw scribble sketch solve ' +
      'attach seal charge plug plug_in play build stack decorate',
    (): Rows => import('./crafts.ts'),
    'hands',
  ],
  [
    'play practise practice play_cards ride pedal cycle use exercise jog run walk fly_a_kite ' +
      'blow_bubbles solve do write click',
    (): Rows => import('./hobbies.ts'),
    'hands',
  ],
  [
    'put_on try_on tie wipe dry clean polish rub massage floss paint check look watch stare gaze peer ' +
      'admire wait lean put apply spread spray braid',
    (): Rows => import('./habits.ts'),
    'hands',
  ],
  [
    'wash rinse scrub clean dry make_tea make_coffee cook brew prepare bake roast build stir fry chop ' +
      'dice cut slice decorate frost whisk mix beat knead roll_out roll flatten eat munch nibble snack ' +
      'devour peel dine taste feast set_the_table tidy set lay_the_table clear clear_away place put ' +
      'grill',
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
    'walk trot run eat lick pant toss_its_head nod crouch sniff smell look stare watch gaze beg paw ' +
      'bat swat groom rub scratch nuzzle peck bathe wash splash pull tug',
    (): Rows => import('./pets.ts'),
    'animal',
  ],
  [
    'graze eat nibble chew munch drink lap sip gnaw scratch groom lick preen clean wash paw roll ' +
      'roll_over sniff smell yawn rub nuzzle pull tug watch look stare gaze beg buck kick ' +
      'knead shake shake_head shake_off wag swish chase_its_tail howl stretch play bat swat peck',
    (): Rows => import('./animals.ts'),
    'animal',
  ],
  [
    'shadowbox have_a_bout conduct figure_skate do_gymnastics walk_a_tightrope practise_soccer go_bowling ' +
      'do_archery run_an_obstacle_course do_a_magic_trick do_karate do_ballet rock_a_seesaw ride rock ' +
      'take_tea share_a_picnic sing_a_duet play_a_console play_baseball',
    (): Rows => import('./shows.ts'),
    'hands',
  ],
  [MIMED, (): Rows => import('./mimes.ts'), 'hands'],
  ['have_fun play', (): Rows => import('./amusements.ts'), 'hands'],
  ['have_fun cross_swords', (): Rows => import('./stunts.ts'), 'hands'],
  ['have_fun have_a_natter have_a_row swap_jokes', (): Rows => import('./outings.ts'), 'hands'],
  ['anything', (): Rows => import('./odd-jobs.ts'), 'two with hands'],
  [
    'arrange rearrange set_up unpack empty stack pile pick pick_up collect gather harvest sort ' + 'anything',
    (): Rows => import('./handwork.ts'),
    'one task',
  ],
];

/** The kinds of event that are done with the hands. */
const HANDWORK = /^(use|act|take|put|shift|strike|switch|emit|change|wear)$/;

/** The words that rows may know a verb by: its own and, for handwork, `anything`. */
export const wordsFor = (does: string, { kind }: Verb): string[] =>
  HANDWORK.test(kind) ? [does, 'anything'] : [does];

export async function activitiesFor(
  verbs: readonly string[],
  company: readonly Company[],
): Promise<Activity[]> {
  const wanted = FAMILIES.filter(
    ([own, , needs]) => company.includes(needs) && listOf(own).some((verb) => verbs.includes(verb)),
  );
  return (await Promise.all(wanted.map(([, load]) => load()))).flatMap((family) => family.default);
}
