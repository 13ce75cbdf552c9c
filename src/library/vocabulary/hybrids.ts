import type { Loan } from '../parts/loan-names.ts';
import { listOf, pairsOf } from './lists.ts';

// The words of "a horse with the head of an eagle and the tusks of a boar, a hunter of the plains".

/** Parts that are named in no other kind of sentence, or that mean more in this one. */
export const RARER_LOANS = new Map(
  pairsOf<Loan | 'head'>({
    head: 'head face',
    body: 'body torso',
    legs: 'limbs forelegs hindlegs',
    arms: 'forelimbs forearms fists',
    coat: 'pelt fleece rosettes patches colors colours coloring colouring down hair',
    nose: 'muzzle proboscis',
    tail: 'flukes train plume plumes stinger sting rattle',
    shell: 'carapace armor armour exoskeleton',
    claws: 'foot toes pincer',
    flippers: 'flipper flippers',
    fins: 'fin fins',
    tentacles: 'tentacle tentacles',
    spines: 'spine spines spikes quills plates prickles bristles',
    pouch: 'pouch',
    hood: 'hood frill',
    crest: 'crest comb crown wattle',
    tusks: 'tusk tusks',
    teeth: 'tooth teeth fangs jaw jaws mouth',
    tongue: 'tongue',
    whiskers: 'whiskers',
  }),
);

/** What follows these says what a creature is good for, and not what it does. */
export const BOASTS = listOf(
  'able capable built designed made combining blending allowing enabling giving making granting equally ' +
    'perfectly ready adapting adapted embodying boasting uniting merging possessing equipped suited its',
);
