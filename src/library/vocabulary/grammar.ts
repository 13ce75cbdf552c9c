import { listOf } from './lists.ts';
import type { Vocabulary } from './senses.ts';

const UNITS = listOf(
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen ' +
    'seventeen eighteen nineteen',
);
const TENS = listOf('twenty thirty forty fifty sixty seventy eighty ninety');

const ORDINALS = listOf('first second third fourth fifth sixth seventh eighth ninth tenth');

/** The small words that hold a sentence together. */
export const GRAMMAR: Vocabulary = {
  determiner: {
    a: 'a an some any',
    the: 'the this that these those each every both all_the all_of_the the_rest_of_the',
    another: 'another the_next the_other other',
    no: 'no neither neither_a neither_an nor_a nor_an',
    his: 'his',
    her: 'her',
    its: 'its',
    their: 'their',
    my: 'my our your',
  },
  pronoun: {
    he: 'he him',
    she: 'she her',
    it: 'it this that',
    they: 'they them both each everyone everybody all_of_them both_of_them each_of_them most_of_them one_of_them two_of_them some_of_them',
    i: 'i me',
    we: 'we us',
    self: 'itself himself herself themselves myself it_self',
    'each other': 'each_other one_another',
    other: 'two_more three_more others another the_other the_others the_other_one another_one the_rest',
    nobody: 'there you nothing nobody no_one something anything everything what',
  },
  auxiliary: {
    be: "is are am was were be being been 's 'm 're",
    have: "has have had 've",
    will: "will can could do does did must shall may cannot 'll don doesn didn couldn",
    would: "would might should 'd wouldn",
  },
  joint: {
    and: 'and or nor plus & + but_also as_well_as',
    comma: ',',
    stop: '.',
    then: 'then after_that afterwards afterward finally eventually next_, later after_which followed_by soon at_last in_the_end suddenly_,',
    cut: 'cut_to next_scene next_shot the_next_day the_next_morning years_later elsewhere',
    while: 'while whilst as whereas',
    meanwhile: 'meanwhile at_the_same_time',
    after: 'after once',
    before: 'before until untill till',
    but: 'but however although though yet_,',
    when: 'when where because so so_that as_soon_as',
    who: 'who which that whose whom',
    if: 'if unless as_if as_though whether about_how',
  },
  link: {
    left: 'left_of left_side_of',
    right: 'right_of right_side_of',
    above: 'above',
    over: 'over',
    below: 'below under beneath underneath',
    on: 'on upon atop on_the_back_of',
    onto: 'onto on_to',
    in: 'in inside within inside_of caught_in aboard throughout amid amidst',
    into: 'into in_to straight_into right_into',
    behind: 'behind in_back_of',
    front: 'in_front_of infront_of before ahead_of',
    beside:
      'beside next_to near nearby alongside close_to between among amongst outside outside_of surrounded_by opposite adjacent_to',
    against: 'against',
    around: 'around round',
    across: 'across along',
    through: 'through thru',
    past: 'past beyond',
    up: 'up',
    down: 'down',
    to: 'straight_to straight_toward straight_towards to toward towards up_to over_to',
    at: 'at straight_at right_at',
    for: 'for',
    after: 'after',
    from: 'from away_from',
    off: 'off off_of',
    'out-of': 'out_of out_from from_inside from_within',
    with:
      'with featuring covered_in covered_with including accompanied_by decorated_with adorned_with topped_with ' +
      'topped_by served_with together_with along_with',
    by: 'by',
    of: 'of full_of filled_with',
    'made-of': 'made_of made_out_of made_from made_out built_of built_from',
    about: 'about during despite since via per due_to because_of thanks_to',
    like:
      'like look_like looks_like looked_like looking_like shape_of size_of than such_as imitating mimicking ' +
      'impersonating acting_like fashioned_after modeled_after modelled_after based_on resembling inspired_by ' +
      'reminiscent_of similar_to shaped_like style_of',
    as: 'as dressed_as dressed_up_as dressed_like disguised_as pretending_to_be posing_as',
    named: 'named called nicknamed',
    without: 'without except instead_of rather_than free_of lacking minus excluding devoid_of',
  },
  direction: {
    left: 'left leftward leftwards right_to_left from_right_to_left from_the_right_to_the_left',
    right: 'right rightward rightwards left_to_right from_left_to_right from_the_left_to_the_right',
    up: 'up overhead aloft straight_up higher higher_and_higher upward upwards upstairs uphill skyward',
    down: 'down lower lower_and_lower downward downwards downstairs downhill',
    away: 'away far_away aside',
    back: 'back backward backwards',
    off: 'off',
    'out of':
      'out_on_the_other_side out_at_the_other_end out outside out_the_other_side from_the_other_side from_the_other_end out_the_other_end out_of_the_other_end out_of_the_other_side',
    into: 'in inside',
    onto: 'on',
    over: 'over',
    through: 'through through_to_the_other_side',
    past: 'past by',
    across:
      'across along forward forwards ahead far_ahead way_ahead sideways to_the_other_end to_the_other_side',
    round: 'around round about in_circles in_a_circle laps back_and_forth',
    behind: 'behind',
    'toward us':
      'closer toward_us towards_us toward_the_camera towards_the_camera toward_the_viewer towards_the_viewer',
  },
  side: {
    left: 'left',
    right: 'right',
    front: 'front',
    behind: 'back behind rear',
    on: 'top',
    below: 'bottom underside',
    in: 'middle center centre inside heart depths',
    beside: 'side edge foot base',
  },
  marker: {
    not: "not never 't cannot no_longer",
    to: 'to in_order_to',
    possessive: "'s",
    suffix:
      'shaped themed sized patterned flavored flavoured scented esque colored coloured headed haired eyed legged ' +
      'skinned faced powered topped',
  },
  number: {
    ...Object.fromEntries(UNITS.map((word, index) => [index, word])),
    ...Object.fromEntries(TENS.map((word, index) => [20 + 10 * index, word])),
    1: 'one single lone',
    100: 'hundred',
    1000: 'thousand',
    1000000: 'million',
    6: 'six half_a_dozen half_dozen',
    1000000000: 'billion trillion zillion',
  },
  group: {
    2: 'couple pair twin duo',
    3: 'few trio',
    4: 'several various family quartet crew camera_crew band rock_band',
    5:
      'group bunch pile stack row team band_of pack_of ring_of circle_of line_of orchestra choir gang squad troop litter pod_of pride_of ' +
      'soccer_team cricket_team baseball_team basketball_team football_team volleyball_team',
    8: 'many herd flock pod fleet a_lot_of lots_of a_shower_of a_cascade_of a_flurry_of plenty_of numerous multiple',
    12: 'dozen school_of traffic_jam',
    24: 'crowd army swarm horde audience dozens mob shoal',
    50: 'hundreds thousands millions countless',
  },
  ordinal: {
    ...Object.fromEntries(ORDINALS.map((word, index) => [index + 1, word])),
    0: 'youngest',
    1: 'first eldest',
  },
};
