import type { Row } from '../../../rules.ts';
import type { Clue } from '../../meaning/world.ts';

type Weight = Clue['weight'] | 'none';

/** How much a place word says of the world. Slots: the verb, the preposition, and the word. */
export const PLACE_WEIGHTS: readonly Row<Weight>[] = [
  ['* without|like|made-of', 'none', 'is denied, or only compared with'],
  ['"change"|"turn" subject water', 'none', 'is a thing that changes'],
  ['change object modelled', 'none', 'is a thing that is made'],
  ['change|"draw"|take|strike object water|mountains', 'none', 'is a thing that is made or handled'],
  ['!none into|onto|to|out-of|from "pond"', 'none', 'is a thing to go to'],
  ['use|emit in "pond"', 'none', 'is a thing to go to'],
  ['* at|beside|to "bus_stop"', 'own', 'is a thing to go to'],
  ['!none in|into|out-of|from|to|through "garage"|"burrow"|"tunnel"', 'none', 'is a thing to go to'],

  ['use|take object "club"', 'none', 'is one to swing'],
  ['* * "garage"+!head', 'none', 'only says which door'],
  ['* subject|object "space"+the', 'none', 'is only a room'],
  ['!none * vague+sky+!opening-clause', 'none', 'is only a direction'],
  ['catch|send|shift * vague+sky', 'none', 'is only a direction'],
  ['* * vague+sky+goal', 'none', 'is only a direction'],
  ['* subject vague+synonym', 'none', 'is a thing to look at, not a place to be in'],
  ['* * vague+sky+!cast', 'empty', 'is the place only if nothing is in it'],
  ['* into|out-of|around|object "room"+the', 'vague', 'is a place if no other is named'],
  ['* in|on|across|through|at vague', 'vague', 'is a place if no other is named'],
  ['* * vague+opening+!sky', 'vague', 'is a place if no other is named'],
  ['* * vague+alone', 'empty', 'is the place only if nothing is in it'],
  ['* * vague', 'none', 'is too vague to be the place'],
  ['* * derived+!last', 'hint', 'only describes the place'],
  ['* * floor', 'vague', 'is a place if no other is named'],
  ['* * "underwater"', 'located', 'says where the action is'],
  ['"look"|"stare"|"gaze"|"howl"|"bark"|"point"|"wave"|send at far', 'hint', 'is only looked at'],
  ['"look"|"stare"|"gaze" at modelled', 'none', 'is a thing to look at'],
  ['* on modelled+!far+!water', 'own', 'is a thing to stand on'],
  [
    'go|ride|send|put|shift|strike|emit into|to|onto|out-of|up|down|through modelled+!far',
    'own',
    'is a thing to go to',
  ],
  ['* in|on|at|across|through|into|onto|up|down last', 'located', 'says where the action is'],
  ['go|ride|chase to|around|object last+!modelled', 'located', 'says where the action goes'],
  ['* * synonym', 'none', 'is a thing to look at, not a place to be in'],
  ['* * far', 'hint', 'only hints at a world, unless the action is on it'],
  ['* subject modelled+opening', 'own', 'is filmed in its own world, if no other is named'],
  ['* * modelled+!water', 'own', 'is filmed in its own world, if no other is named'],
  ['*', 'mentioned', 'names a place'],
];

/** Whether a word that suggests a world does so here. Slots as above. */
export const HINT_WEIGHTS: readonly Row<Weight>[] = [
  ['* without|like|made-of|about', 'none', 'is denied, or only compared with'],
  ['consume|emit|take|give|put|use|"shake" * drink', 'none', 'is drunk or poured, not swum in'],
  ['put|"plunge"|"dip" in|into "water"', 'none', 'is water in a bucket'],
  ['* in "square"+the+!coloured', 'located', 'is a town square'],
  ['consume|take|give|put|send|strike object "ice"', 'none', 'is ice for a drink'],
  ['* * "tower"+heap', 'none', 'only says how they are piled'],
  ['* * "square"', 'none', 'is a shape'],
  ['* * drink|floor+leading', 'none', 'only leads on to what matters'],
  ['* * fitting', 'none', 'is part of a thing'],
  ['* of drink', 'none', 'is drunk or poured, not swum in'],
  ['* below space', 'none', 'is the sky overhead'],
  ['* in|on|into|over|across|through|to|out-of bare-head+!space+!lava', 'vague', 'is where the action is'],
  ['*', 'hint', 'suggests a world'],
];
