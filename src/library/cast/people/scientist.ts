import { ball, cylinder, group, mirrored } from '../../modelling/index.ts';
import { bow, labCoat } from '../../plans/clothes.ts';
import { spectacles } from '../../plans/face.ts';
import { leaf } from '../../plans/form.ts';
import { moustache, spikyHair } from '../../plans/hair.ts';
import { CHARCOAL, RED, SKIN, WHITE } from '../../plans/palette.ts';
import { person, pinned } from '../../plans/person.ts';

export default person({
  synonyms: ['chemist', 'researcher'],
  habitat: 'laboratory',
  skin: SKIN.fair,
  outfit: { top: WHITE, legs: '#55507a', gloves: '#5cc8f0' },
  head: [
    spikyHair('#dfe3f0', 0.85),
    mirrored(leaf('#dfe3f0', [0.9, 0.05, -0.15], [0.3, 0.75, 0.3], { turn: [0, 0, -88], name: 'hair' })),
    spectacles(CHARCOAL),
    moustache('#dfe3f0', 0.9),
  ],
  wear: [labCoat('#8f6bff'), pinned([0, 1.15], bow(RED, 0.11))],
  prop: group(
    { at: [0.08, 0.04, 0.12], name: 'flask' },
    cylinder('#5dff7a', [0, 0.1, 0], [0.19, 0.08], 0.22, { glow: 1.3, halo: 0.3 }),
    cylinder('#d8f6ff', [0, 0.29, 0], [0.07, 0.055], 0.18, { gloss: 1 }),
    ball('#5dff7a', [0.02, 0.47, 0], 0.04, { glow: 1.3 }),
    ball('#5dff7a', [0.07, 0.58, 0], 0.028, { glow: 1.3 }),
  ),
});
