import type { Vocabulary } from './senses.ts';

/** Words for how someone looks and feels, and what they are called. */
export const PEOPLE: Vocabulary = {
  feels: {
    happy:
      'happy glad joyful cheerful delighted excited pleased proud jolly merry thrilled happily joyfully cheerfully ' +
      'excitedly proudly joy delight happiness smile smiley',
    laughing: 'amused laughter',
    sad: 'sad unhappy miserable gloomy lonely upset heartbroken depressed disappointed ashamed tearful sadly sadness sorrow',
    angry: 'angry furious mad grumpy annoyed enraged fierce frustrated angrily furiously anger rage',
    scared: 'scared afraid frightened terrified nervous anxious worried fearful nervously fear terror fright',
    surprised: 'surprised shocked amazed astonished startled stunned confused surprise shock amazement awe',
    'in love': 'in_love lovestruck smitten loving lovingly',
    sleepy: 'sleepy tired drowsy exhausted weary bored sleepily',
  },
  gender: {
    female:
      'mommy mama female woman girl lady mother mom mum grandmother grandma granny sister daughter wife aunt queen princess ' +
      'witch bride policewoman firewoman spacewoman superheroine heroine actress waitress cowgirl mrs ms miss',
    male:
      'daddy papa male man boy gentleman guy father dad grandfather grandpa brother son husband uncle king prince ' +
      'policeman fireman spaceman postman fisherman waiter mr',
  },
  age: {
    young: 'young youthful teenage teen teenager adolescent',
    old: 'old elderly aged senior',
  },
  build: {
    thin: 'thin skinny slim slender lanky',
    stout: 'fat chubby plump stout overweight portly stocky',
    muscular: 'muscular strong buff brawny burly athletic',
  },
  hair: {
    bald: 'bald shaved_head',
    short: 'short crew_cut buzz_cut',
    long: 'long flowing',
    curly: 'curly curls wavy frizzy ringlets',
    ponytail: 'ponytail pony_tail braid plait',
    pigtails: 'pigtails braids plaits bunches',
    bun: 'bun topknot',
    spiky: 'spiky messy',
    afro: 'afro',
    mohawk: 'mohawk',
  },
  hairColor: {
    yellow: 'blond blonde fair',
    red: 'ginger auburn redhead redheaded',
    brown: 'brunette chestnut',
    black: 'dark',
  },
  beard: {
    none: 'clean_shaven beardless',
    moustache: 'moustache mustache moustached mustached',
    short: 'beard bearded goatee stubble',
  },
  skin: {
    pale: 'pale',
    light: 'light fair white',
    tan: 'tan tanned olive light_brown',
    brown: 'brown',
    dark: 'dark black dark_brown',
  },
  given: {
    female:
      'aisha alma anya becky cindy claire elena ellen erin gina hana isla joan judy kelly leah lizzie maggie megan mina nancy naomi natalie rita sandra sasha stella tara vera yuki abby alice amber amelia amy ana ann anna anne april ava bella beth carla carol charlotte chloe clara daisy ' +
      'dawn diana dora eliza elizabeth ella ellie emily emma eva eve fatima grace gretel hannah hazel heather helen ' +
      'holly iris isabel ivy jade jane jasmine jenny jess jessica jill julia julie june karen kate katie laura ' +
      'lena lila lily linda lisa lola lucy luna maria marie mary maya mei mia molly nina nora olive olivia pearl ' +
      'penny poppy priya rachel rosa rose rosie ruby sally sara sarah sofia sophia sophie sue susan tina violet ' +
      'wendy willow zoe',
    male:
      'aaron albert allen alvin amir anthony arjun arthur carl charles chen diego edward eli elias gary greg hans harold hugo ian ivan jason jeff jerry jonas josh justin ken kenji kyle larry leon lewis louis lucas marco marcus martin milo nathan neil owen patrick phil ralph roger ron sean theo thomas toby victor walter adam ahmed alan ali andrew andy ben bill billy bob bobby brian carlos charlie chris dan daniel dave david ' +
      'ed eric ethan felix finn frank fred george hansel harry henry jack jacob jake james jim jimmy joe john ' +
      'johnny jose juan kevin leo liam luca luke mark matt max michael mike nick noah oliver omar oscar paul pedro ' +
      'percy pete peter raj ravi rex richard rob robert ryan simon steve ted tim timmy tom tommy tony will william',
    either: 'alex jamie jordan kim robin sam taylor',
  },
};
