import type { Part, Thing } from '../model.ts';
import { INK } from '../plans/palette.ts';
import { pairsOf } from '../vocabulary/lists.ts';

/** What models call a part, and then the other words for it. */
const NAMES = pairsOf({
  'headlight taillight light shade bulb': 'light headlight headlamp lamp bulb lampshade',
  'contents water wine coffee juice soup milk beer drink tea liquid':
    'liquid water wine coffee juice soup milk beer drink tea contents',
  'leaves leaf needle frond': 'leaf leaves foliage needle canopy',
  'handle knob handlebar': 'handle knob doorknob handlebar grip',
  'window glass': 'window windscreen windshield pane glass',
  'cap lid': 'cap lid cork',
  'rail banister': 'railing rail handrail banister',
  'wheel tire': 'wheel tire tyre',
  'seat cushion saddle': 'seat saddle cushion',
  'wing flutter vane': 'wing',
  mouth: 'lip',
  petal: 'blossom bloom',
  trunk: 'bark',
  'icing frosting': 'icing frosting',
  top: 'tabletop',
  'horn antler': 'horn antler',
  'foot hoof': 'foot feet paw hoof',
});

/** The parts of a thing that a word names: by their own names, or by that of the bone that carries them. */
export function partsCalled({ parts, looks }: Thing, word: string): Part[] {
  if (word === 'face' && looks)
    return parts.filter(({ bone, paint }) => bone === 'head' && paint === looks.skin);
  const names = [word, ...NAMES.flatMap(([other, own]) => (other === word ? own.split(' ') : []))];
  const nameOf = ({ name, bone = '' }: Part): string => name ?? bone.replace(/(Tip|[LR])$/, '');
  const named = parts.filter((part) => names.includes(nameOf(part)));
  // An eye's colour is that of its iris, if it has one.
  const irises = word === 'eye' ? named.filter(({ paint, glow = 0 }) => paint !== INK && glow < 0.5) : [];
  return irises.length > 0 ? irises : named.filter(({ glow = 0 }) => word !== 'eye' || glow < 0.5);
}
