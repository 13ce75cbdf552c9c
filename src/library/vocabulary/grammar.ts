import { listOf } from './lists.ts';
import type { Vocabulary } from './senses.ts';

const UNITS = listOf(
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen ' +
    'seventeen eighteen nineteen',
);
const TENS = listOf('twenty thirty forty fifty sixty seventy eighty ninety');

/** The small words that hold a sentence together. */
export const GRAMMAR: Vocabulary = {
  grammar: {
    a: 'a an another some any',
    the: 'the this these those its his her their my your our each every both',
    it: 'it he she him itself its_back its_head his_head her_head',
    they: 'they them',
    who: 'who which that',
    be: 'is are am was were be being been can will',
    and: 'and or nor plus & +',
    comma: ',',
    stop: '. while as but when where because there',
    then: 'then after_that afterwards finally later meanwhile cut_to',
    no: 'no without except instead_of free_of',
    not: "not never 't",
    of: 'of full_of filled_with',
    'made of': 'made_of made_out_of made_from made_out',
    like: 'like look_like looks_like looking_like style_of shape_of size_of than dressed_as as_a as_an',
    shaped: 'shaped themed sized style print pattern covered',
    filler:
      "'s very really so too also just all together up out off away back each_other please i me video i_like would_like",
  },
  relation: {
    left: 'left left_of left_side_of',
    right: 'right right_of right_side_of',
    above: 'above over',
    below: 'below under beneath underneath bottom_of',
    on: 'on onto upon atop on_top on_top_of top_of on_the_back_of',
    in: 'in inside into within inside_of middle_of',
    behind: 'behind in_back_of',
    front: 'in_front_of infront_of before ahead_of',
    beside: 'beside next_to near nearby alongside close_to between among against outside surrounded_by',
    around: 'around',
    along: 'along across through down past',
    toward: 'to at toward towards for',
    from: 'from out_of',
    with: 'with has have having featuring covered_in covered_with',
    by: 'by',
  },
  number: {
    ...Object.fromEntries(UNITS.map((word, index) => [index, word])),
    ...Object.fromEntries(TENS.map((word, index) => [20 + 10 * index, word])),
    1: 'one single lone',
    100: 'hundred',
    1000: 'thousand',
    1000000: 'million',
  },
  group: {
    2: 'couple pair twin duo',
    3: 'few trio',
    4: 'several family',
    5: 'group bunch pile stack row team band_of pack_of',
    8: 'many herd flock fleet lot_of lots_of',
    12: 'dozen school_of',
    24: 'crowd army swarm horde audience dozens',
    50: 'hundreds thousands millions countless',
  },
  thing: { person: 'couple family crowd audience team twin someone somebody' },
  place: { 'lunar surface': 'moon' },
  kind: {
    medium: 'photo picture image painting shot view scene camera clip film',
    backdrop: 'background distance horizon',
    detail: 'stars clouds wave',
    vague: 'sky air room',
  },
};
