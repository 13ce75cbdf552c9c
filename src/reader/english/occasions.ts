import type { Member, Scene } from '../../script/script.ts';

/** A greeting, and the card that goes with it when the prompt asks for nothing else. */
export interface Occasion {
  /** How the greeting opens. */
  words: RegExp;
  /** What its card is called, as in "a birthday card", and what that says. */
  card?: [kind: RegExp, greeting: string];
  set: Pick<Scene, 'world' | 'hour' | 'weather' | 'effects' | 'backdrop'>;
  /** The first does `does`, and holds `holds`. */
  cast: (Pick<Member, 'thing' | 'count' | 'color' | 'feels' | 'size'> & { wears?: string })[];
  does: string;
  holds?: string;
}

const BALLOONS = { thing: 'balloon', count: 4, color: 'multicoloured' } as const;
const HEARTS = { thing: 'heart', count: 3 } as const;
const NIGHT_OF_FIREWORKS = { hour: 'night', effects: ['fireworks'] } satisfies Occasion['set'];

/** The night sky has a moon of its own, which would make two. */
const MOONLESS = { world: 'sky', backdrop: '#1b2660' } as const;

export const OCCASIONS: readonly Occasion[] = [
  {
    words: /happy (\w+ )?(birthday|b-?day)|many happy returns|feliz cumplea[nñ]os|joyeux anniversaire/,
    card: [/birthday/, 'Happy Birthday'],
    set: { world: 'meadow', hour: 'sunset', effects: ['fireworks'] },
    cast: [
      { thing: 'teddy bear', wears: 'party hat', feels: 'happy' },
      { thing: 'cake', size: 'big' },
      BALLOONS,
    ],
    does: 'dance',
  },
  {
    words: /(merry|happy) (christmas|xmas|holidays)|season['’]?s greetings|feliz navidad|joyeux no[eë]l/,
    card: [/christmas|xmas|holiday/, 'Merry Christmas'],
    set: { world: 'snow', hour: 'night', weather: 'snow' },
    cast: [{ thing: 'santa', feels: 'happy' }, { thing: 'christmas tree' }, { thing: 'gift', count: 2 }],
    does: 'wave',
  },
  {
    words: /happy (lunar|chinese) new year|gong xi fa cai/,
    set: { world: 'garden', ...NIGHT_OF_FIREWORKS },
    cast: [
      { thing: 'dragon', color: 'red' },
      { thing: 'lantern', count: 2, color: 'red' },
    ],
    does: 'dance',
  },
  {
    words: /happy new year|happy 20\d\d|feliz a[nñ]o|bonne ann[eé]e/,
    card: [/new year(?:['’]?s)?/, 'Happy New Year'],
    set: { world: 'city', ...NIGHT_OF_FIREWORKS },
    cast: [{ thing: 'penguin', count: 2, wears: 'party hat', feels: 'happy' }, BALLOONS],
    does: 'dance',
  },
  {
    words: /happy halloween|trick or treat/,
    card: [/halloween/, 'Happy Halloween'],
    set: { world: 'graveyard', hour: 'night' },
    cast: [{ thing: 'ghost' }, { thing: 'pumpkin', count: 3 }, { thing: 'bat' }],
    does: 'dance',
  },
  {
    words: /happy easter/,
    card: [/easter/, 'Happy Easter'],
    set: { world: 'meadow', hour: 'day' },
    cast: [
      { thing: 'rabbit', feels: 'happy' },
      { thing: 'egg', count: 4, color: 'multicoloured' },
      { thing: 'tulip', count: 2 },
    ],
    does: 'dance',
  },
  {
    words: /happy thanksgiving/,
    card: [/thanksgiving/, 'Happy Thanksgiving'],
    set: { world: 'farm', hour: 'sunset' },
    cast: [
      { thing: 'turkey', feels: 'happy' },
      { thing: 'pumpkin', count: 3 },
    ],
    does: 'dance',
  },
  {
    words: /happy valentine['’]?s?|be my valentine|i love you|happy (\w+ )?anniversary|will you marry me/,
    card: [/valentine(?:['’]?s)?(?: day)?/, 'Be my Valentine'],
    set: { world: 'garden', hour: 'sunset' },
    cast: [{ thing: 'teddy bear', feels: 'in love' }, HEARTS],
    does: 'wave',
    holds: 'rose',
  },
  {
    words: /just married|happy wedding|congratulations on your (wedding|engagement|marriage)/,
    card: [/wedding/, 'Congratulations'],
    set: { world: 'garden', hour: 'sunset', effects: ['fireworks'] },
    cast: [{ thing: 'swan', count: 2, feels: 'in love' }, { thing: 'cake' }, HEARTS],
    does: 'dance',
  },
  {
    words: /happy (mother|mom|mum)['’]?s['’]? day/,
    card: [/mother['’]?s day/, 'Happy Mother’s Day'],
    set: { world: 'garden', hour: 'day' },
    cast: [
      { thing: 'teddy bear', feels: 'happy' },
      { thing: 'tulip', count: 4, color: 'multicoloured' },
      { thing: 'heart' },
    ],
    does: 'wave',
    holds: 'rose',
  },
  {
    words: /happy (father|dad)['’]?s['’]? day/,
    card: [/father['’]?s day/, 'Happy Father’s Day'],
    set: { world: 'park', hour: 'day' },
    cast: [{ thing: 'bear', wears: 'tie', feels: 'happy' }, { thing: 'trophy' }, { thing: 'gift' }],
    does: 'cheer',
  },
  {
    words: /(happy|shubh) (diwali|deepavali)/,
    card: [/diwali/, 'Happy Diwali'],
    set: { world: 'meadow', ...NIGHT_OF_FIREWORKS },
    cast: [{ thing: 'peacock' }, { thing: 'oil lamp', count: 4 }],
    does: 'dance',
  },
  {
    words: /(eid|ramadan) (mubarak|kareem)|happy (eid|ramadan)/,
    card: [/eid/, 'Eid Mubarak'],
    set: MOONLESS,
    cast: [
      { thing: 'crescent moon', color: 'gold' },
      { thing: 'lantern', count: 4 },
    ],
    does: 'float',
  },
  {
    words: /happy (hanukkah|chanukah)/,
    set: { world: 'room', hour: 'night' },
    cast: [
      { thing: 'menorah', size: 'big' },
      { thing: 'spinning top', color: 'blue' },
      { thing: 'gift', color: 'blue' },
    ],
    does: 'wait',
  },
  {
    words: /happy graduation|congrat(ulation)?s,? (on (your )?graduat\w+|grad(uate)?\b)/,
    card: [/graduation/, 'Congratulations'],
    set: { world: 'park', hour: 'day', effects: ['fireworks'] },
    cast: [{ thing: 'owl', wears: 'graduation cap', feels: 'happy' }, { thing: 'book', count: 2 }, BALLOONS],
    does: 'cheer',
  },
  {
    words:
      /it['’]?s a (boy|girl)(?=\s*(!|$))|congrat(ulation)?s on (your|the) (new )?baby|welcome,? (little one|baby)/,
    set: { world: 'sky', hour: 'day' },
    cast: [{ thing: 'baby', feels: 'happy' }, { thing: 'teddy bear' }, BALLOONS],
    does: 'wave',
  },
  {
    words: /congrat(ulation)?s|well done|good job|you did it/,
    card: [/congratulations/, 'Congratulations'],
    set: { world: 'stadium', ...NIGHT_OF_FIREWORKS },
    cast: [
      { thing: 'panda', feels: 'happy' },
      { thing: 'trophy', size: 'big' },
    ],
    does: 'cheer',
  },
  {
    words: /get well|feel better/,
    card: [/get[ -]well(?: soon)?/, 'Get well soon'],
    set: { world: 'meadow', hour: 'day' },
    cast: [
      { thing: 'teddy bear', wears: 'scarf' },
      { thing: 'sunflower', count: 3 },
    ],
    does: 'wave',
    holds: 'balloon',
  },
  {
    words: /thank you|thanks\b(?! to)|many thanks/,
    card: [/thank[ -]you/, 'Thank you'],
    set: { world: 'garden', hour: 'day' },
    cast: [
      { thing: 'teddy bear', feels: 'happy' },
      { thing: 'tulip', count: 3, color: 'multicoloured' },
      { thing: 'heart' },
    ],
    does: 'wave',
  },
  {
    words: /good luck|best of luck/,
    card: [/good[ -]luck/, 'Good luck'],
    set: { world: 'meadow', hour: 'day' },
    cast: [{ thing: 'frog', feels: 'happy' }, { thing: 'rainbow' }, { thing: 'clover', count: 2 }],
    does: 'cheer',
  },
  {
    words: /welcome (home|back|aboard|to the team)|happy new home|happy housewarming/,
    set: { world: 'village', hour: 'day' },
    cast: [{ thing: 'dog', feels: 'happy' }, { thing: 'house' }, BALLOONS],
    does: 'dance',
  },
  {
    words: /happy retirement|bon voyage|happy (vacation|holiday)\b|farewell|we['’]?ll miss you/,
    set: { world: 'beach', hour: 'sunset' },
    cast: [{ thing: 'penguin', wears: 'sunglasses' }, { thing: 'suitcase' }, { thing: 'beach ball' }],
    does: 'wave',
  },
  {
    words:
      /(so )?sorry for your loss|(with|our|my) (deepest |heartfelt )?(sympathy|condolences)|rest in peace|in loving memory/,
    card: [/sympathy|condolence/, 'With Sympathy'],
    set: { world: 'garden', hour: 'sunset' },
    cast: [{ thing: 'dove' }, { thing: 'candle' }, { thing: 'bouquet', color: 'white' }],
    does: 'wait',
  },
  {
    words: /happy (st\.?|saint) (patrick|paddy)['’]?s?/,
    set: { world: 'meadow', hour: 'day' },
    cast: [
      { thing: 'elf', color: 'green', feels: 'happy' },
      { thing: 'rainbow' },
      { thing: 'coin', count: 3 },
    ],
    does: 'dance',
  },
  {
    words: /(i['’]?m|i am) (so )?sorry|(so )?sorry(?=\s*(!|,|$))|i miss you|thinking of you/,
    set: { world: 'park', hour: 'sunset' },
    cast: [{ thing: 'teddy bear', feels: 'sad' }, { thing: 'heart' }],
    does: 'wait',
    holds: 'rose',
  },
  {
    words: /good morning/,
    set: { world: 'farm', hour: 'dawn' },
    cast: [
      { thing: 'chicken', feels: 'happy' },
      { thing: 'sunflower', count: 3 },
    ],
    does: 'sing',
  },
  {
    words: /good ?night|sweet dreams/,
    set: MOONLESS,
    cast: [{ thing: 'cat' }, { thing: 'crescent moon' }, { thing: 'star', count: 3 }],
    does: 'sleep',
  },
  // Any other day that is wished happy.
  {
    words: /happy (\S+ ){1,3}day(?=\s*!)/,
    set: { world: 'meadow', hour: 'day' },
    cast: [{ thing: 'teddy bear', feels: 'happy' }, BALLOONS],
    does: 'dance',
  },
];
