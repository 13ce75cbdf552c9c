import { listOf, pairsOf } from './lists.ts';

/** Plurals that no spelling rule leads back from. */
export const IRREGULAR_PLURALS: ReadonlyMap<string, string> = new Map(
  pairsOf({
    man: 'men',
    child: 'children',
    person: 'people',
    mouse: 'mice',
    goose: 'geese',
    foot: 'feet',
    tooth: 'teeth',
    ox: 'oxen',
    cactus: 'cacti',
    octopus: 'octopi',
  }),
);

/** Past tenses and participles that no spelling rule leads back from: the verb, then its forms. */
export const IRREGULAR_PASTS: ReadonlyMap<string, string> = new Map(
  listOf(
    'arise:arose:arisen awake:awoke:awoken beat:beaten become:became begin:began:begun bend:bent bite:bit:bitten ' +
      'blow:blew:blown break:broke:broken bring:brought build:built burn:burnt buy:bought catch:caught ' +
      'choose:chose:chosen cling:clung come:came creep:crept deal:dealt dig:dug dive:dove do:did:done ' +
      'draw:drew:drawn dream:dreamt drink:drank:drunk drive:drove:driven eat:ate:eaten fall:fell:fallen feed:fed ' +
      'feel:felt fight:fought find:found flee:fled fling:flung fly:flew:flown forget:forgot:forgotten ' +
      'freeze:froze:frozen get:got:gotten give:gave:given go:went:gone grow:grew:grown hang:hung have:had ' +
      'hear:heard hide:hid:hidden hold:held keep:kept kneel:knelt know:knew:known lay:laid lead:led leap:leapt ' +
      'learn:learnt leave:left lend:lent lie:lay:lain light:lit lose:lost make:made meet:met pay:paid ' +
      'ride:rode:ridden ring:rang:rung rise:rose:risen run:ran say:said see:saw:seen seek:sought sell:sold ' +
      'send:sent shake:shook:shaken shine:shone shoot:shot show:shown shrink:shrank:shrunk sing:sang:sung ' +
      'sink:sank:sunk sit:sat:seated slay:slew:slain sleep:slept slide:slid smell:smelt sneak:snuck ' +
      'speak:spoke:spoken speed:sped spend:spent spill:spilt spin:spun spit:spat spring:sprang:sprung ' +
      'stand:stood steal:stole:stolen stick:stuck sting:stung stride:strode strike:struck sweep:swept ' +
      'swim:swam:swum swing:swung take:took:taken teach:taught tear:tore:torn tell:told think:thought ' +
      'throw:threw:thrown wake:woke:woken wear:wore:worn weave:wove:woven weep:wept win:won wind:wound ' +
      'write:wrote:written',
  ).flatMap((row) => {
    const [verb, ...forms] = row.split(':');
    return forms.map((form) => [form, verb!] as const);
  }),
);

/** Verbs that can be in the past as they stand. */
export const OWN_PASTS: ReadonlySet<string> = new Set(
  listOf('put set cut hit let shut split spread burst cast read beat run come become'),
);

/** Adjectives that no spelling rule leads back from. */
export const IRREGULAR_ADJECTIVES: ReadonlyMap<string, string> = new Map(
  pairsOf({ fire: 'fiery', winter: 'wintry' }),
);

/** Words that only look like a shorter word with an ending: "carry" holds no car. */
export const UNINFLECTED: ReadonlySet<string> = new Set(
  listOf(
    'carry army party fairy bully pony evening earring herring seed news mars goods ' +
      'woods shorts stairs ramen omen deserted story barry gravy tidy frances reeves',
  ),
);
