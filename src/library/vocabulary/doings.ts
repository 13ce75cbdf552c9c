import { each } from './lists.ts';
import type { Vocabulary } from './senses.ts';

const own = (verbs: string, parts: string): string => each(verbs, 'his her their my', parts);
const doing = (exercises: string): string => each('do perform practice', exercises);

const PULL_UPS = doing('pull_ups pullups chin_ups');
const CARTWHEELS = each('do turn perform practice', 'cartwheels');
const POTTING = 'make_pottery throw_a_pot do_pottery';
const CHANNEL_HOPPING = each('flip_through change switch surf', 'channels tv_channels the_channel');
const KARAOKE = 'sing_karaoke do_karaoke';

/** How people's gestures, exercises and games are worded. */
export const DOINGS: Vocabulary = {
  verb: {
    'hop on one foot': each('hop jump', 'on_one', 'foot leg'),
    'wave both arms': `${each('wave', 'both', 'arms hands')} ${own('wave flap flail', 'arms hands')}`,
    'march in place': `march_on_the_spot walk_in_place ${doing('high_knees')}`,
    'jog in place': 'run_in_place jog_on_the_spot run_on_the_spot',
    'do arm circles': own('circle swing rotate', 'arms'),
    'do the splits': 'do_splits do_a_split',
    'do tai chi': 'tai_chi practice_tai_chi practise_tai_chi',
    'do a handstand': `do_a_headstand do_handstands ${own('stand_on', 'head hands')}`,
    'do karate': doing('karate karate_kicks karate_moves taekwondo kung_fu'),
    'do ballet': 'dance_ballet practice_ballet',
    'have fun': `${PULL_UPS} ${CARTWHEELS}`,
    cartwheel: each('do turn perform', 'a_cartwheel'),
    'bench press': 'do_a_bench_press do_bench_presses',
    shadowbox: 'shadow_box punch_the_air',
    'blow the nose': own('blow wipe', 'nose'),
    'warm hands': own('warm', 'hands'),
    'trim nails': own('clip file trim cut', 'nails fingernails'),
    'shuffle cards': each('shuffle', 'the_cards a_deck_of_cards playing_cards a_deck'),
    'deal cards': 'deal_the_cards deal_playing_cards',
    write: 'highlight underline',
    handcuff: 'arrest',
    sculpt: POTTING,
    watch: CHANNEL_HOPPING,
    sing: KARAOKE,
    'share a picnic': 'have_a_picnic',
    'run a sack race': `race_in_sacks ${each('do have hop_in compete_in', 'a_sack_race')}`,
    'play pat a cake': 'play_a_clapping_game play_a_hand_clapping_game play_patty_cake',
    'link fingers': 'make_a_pinky_promise pinky_swear link_pinkies thumb_wrestle have_a_thumb_war',
    'trade seats': each('trade swap switch exchange change', 'seats places chairs'),
    'bump chests': 'chest_bump',
    'make a heart': each(
      'make form',
      'a_heart_shape a_heart_with_their_hands a_heart_shape_with_their_hands',
    ),
    'stand back to back': 'compare_heights compare_their_heights',
    resuscitate: each('perform do give practice', 'cpr cpr_on chest_compressions_on'),
  },
  prop: {
    highlighter: 'highlight',
    'high bar': PULL_UPS,
    'exercise mat': CARTWHEELS,
    'pottery wheel': POTTING,
    tv: CHANNEL_HOPPING,
    microphone: KARAOKE,
  },
};
