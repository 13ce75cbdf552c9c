import { pairsOf } from '../../library/vocabulary/lists.ts';
import type { Purpose } from '../layout.ts';
import { thingOf, traitsOf } from './things.ts';
import { lexicon } from './words/look-up.ts';
import { scan } from './words/scan.ts';
import { termsOf } from './words/terms.ts';

const LABELS = new Map(
  pairsOf<Purpose>({
    story:
      'prompt description subject subjects character characters cast action actions setting location place ' +
      'environment background visual visuals image video story plot summary scene_description props weather time ' +
      'step note details',
    scene: 'scene shot act chapter part panel',
    caption:
      'caption captions subtitle subtitles narrator narration voiceover voice_over vo moral dialogue dialog',
    title: 'title headline heading text on_screen_text text_overlay end_card message',
    film: 'camera camera_movement camera_motion camera_angle style visual_style lighting lens mood tone look framing',
    unheard: 'audio sound sounds sfx sound_effects music soundtrack background_music bgm',
    ignored:
      'negative negative_prompt negative_prompts avoid exclude font model seed id url duration length aspect_ratio ' +
      'resolution fps format version type',
  }),
);

/** Whether the words could be all that a character is called: "Cat", "Old man", "Maria". */
function namesSpeaker(label: string): boolean {
  const terms = termsOf(scan(label), lexicon());
  if (
    terms.length === 0 ||
    terms.some(({ determiner, link, joint }) => (determiner && determiner !== 'the') ?? link ?? joint)
  )
    return false;
  const last = terms.findLast(({ number }) => !number) ?? terms[0]!;
  const isName =
    Boolean(last.given) ||
    last.pronoun === 'i' ||
    (!last.known && /^\p{Lu}/u.test(label) && terms.length < 3);
  const speaks =
    traitsOf(thingOf(last)).has('living') ||
    (Boolean(last.thing) && !last.kind && !last.place && terms.length === 1);
  return isName || speaks;
}

/** What the words before a colon say of the words after it. */
export function purposeOf(label: string): Purpose | undefined {
  const plain = label
    .toLowerCase()
    .replace(/[ -]?(\d+|one|two|three|four|five)$/, '')
    .replaceAll('-', ' ');
  // "Final boss: a dragon" says who it is.
  if (/ boss$/.test(plain) || /^boss$/.test(label)) return undefined;
  return LABELS.get(plain) ?? (namesSpeaker(label) ? 'speech' : undefined);
}
