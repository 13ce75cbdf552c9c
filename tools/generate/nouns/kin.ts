import type { Field } from './wordnet.ts';

/** Families that WordNet does not put under any thing we have: a word for our nearest, then the families. */
export const KIN: Readonly<Partial<Record<Field, Record<string, string>>>> = {
  animal: {
    deer: 'antelope',
    mouse: 'rodent',
    lizard: 'salamander',
    monkey: 'primate',
    gorilla: 'ape',
    otter: 'musteline_mammal',
    seal: 'pinniped',
    cow: 'bovine',
    pig: 'swine',
    horse: 'equine',
    leopard: 'big_cat wildcat',
    eagle: 'bird_of_prey',
    duck: 'waterfowl',
    chicken: 'poultry',
    butterfly: 'lepidopterous_insect',
    bee: 'wasp',
    fly: 'dipterous_insect',
    oyster: 'bivalve',
    snail: 'gastropod',
    rabbit: 'leporid',
  },
  plant: {
    'pine tree': 'conifer',
    flower: 'wildflower iridaceous_plant liliaceous_plant',
    mushroom: 'agaric',
  },
  food: {
    cocktail: 'mixed_drink',
    peanut: 'edible_nut',
    spaghetti: 'pasta',
    stew: 'soup',
    blueberries: 'berry',
    vegetables: 'vegetable',
    bottle: 'condiment',
  },
  artifact: {
    boat: 'small_boat',
    violin: 'bowed_stringed_instrument',
    trumpet: 'brass_instrument',
    flute: 'woodwind',
    house: 'dwelling',
    jacket: 'overgarment',
    bottle: 'flask',
  },
};

/** Compounds of everyday words that are neither of them. WordNet has hundreds, but few are ever typed. */
export const MISLEADING =
  'ball_bearing baby_carriage cash_register chair_lift diving_suit fire_escape fire_hose hot_plate jump_suit ' +
  'medicine_chest olive_oil phone_box pepper_spray pig_tail running_board salad_dressing slide_rule spark_plug ' +
  'spinning_wheel steering_wheel telephone_box telephone_booth telephone_pole wet_suit wind_sock ' +
  'pine_cone golf_cart fire_drill baseball_pitcher plastic_bag paper_bag sleeping_bag golf_club sea_cow tea_bag piggy_bank';

/** Words whose family in WordNet is not what our thing or world looks like: a lock nut is a block, but no cube. */
export const NO_FAMILY =
  'cube ring plug cereal herb microbe worm tornado shield magnet cape wheel folder lamp syringe box plate ' +
  'gear key sink tv computer leaf meat mushroom fire_hydrant supervillain spoon bucket mirror brick yarn goal ' +
  'bush cabin constellation drinking_glass priest ' +
  'cutlery golfer paintbrush tower book bench star space construction port club den hall court ward station quarry academy ' +
  'workplace lounge track pitch cascade platform bunker crater galley garage workshop forge booth stall lawn ' +
  'sea_floor ocean_floor seabed coral_reef waiting_room battlefield kingdom inferno hell heaven abyss reef kiosk interior gallery hangar tunnel clearing ridge';

/** The kinds of person that a word may name and still be cast. */
export const RESPECTABLE =
  'worker professional relative contestant entertainer creator leader scientist traveler enrollee warrior ' +
  'religionist operator friend businessperson engineer adventurer defender communicator spectator customer specialist scholar participant';

/** Words that must lead nowhere: WordNet's first sense of each is seldom the one in a prompt, or is unkind. */
export const DEAD_ENDS =
  'forth stole leak shooter rail fender foam quack pantyhose nylons soy gourd pate turnpike tailgate missionary mortar ' +
  'rye feller mater sharper looker taker comer fresher chaser loader locator proxy temp snitch realist ' +
  'animal auxiliary baas babbler bam beast being bigamist bikini billy bobby brazil_nut buck caboose ' +
  'cackler calculus canadian_shield carriage chablis chang character cochin cologne columbus congo_eel ' +
  'cropper cuckold delaware detour dolly dominique drake erin fez figure flatbed fleabag floss ' +
  'foreigner hammock hampshire hominid immigrant jack java jay jenny jill joey kaaba kamikaze mara ' +
  'martin mavis mona arabian mezzanine molly nanny pacesetter phoebe pinko planter poler portico privy hooter pot_farm ray rhea ' +
  'saigon_cinnamon sally secretariat showgirl sidecar splitworm squatter stiletto stoolie striptease ' +
  'subject swinger terminal tom tor tortoiseshell tours voyeur yellowstone zealand ' +
  'adjutant bale bedrock beluga bleu bloomer breeder charger chatterbox chow chum comma commuter cooler coot ' +
  'croaker dredge entire gig grubby guinea gyro harpy hind hoy humankind mankind mullet owner pacemaker ' +
  'pecker pinche poacher pointer pout pupa saki screamer shiner skylight slider smelt snipe spelt squealer ' +
  'steamer stint sweeper swift swizzle wallflower wedgie ' +
  'anthropoid australopithecine ben cam casper charlotte chester cheddar concord constance dairy dale frederick ' +
  'gary glen hanuman helena hominoid java_man jordan logan mit nancy neanderthal_man peking_man perm pierre ' +
  'pike primate proconsul regina sofia solo_man sombrero sur tara ' +
  'canaries castor_fiber cattle_grid demoiselle dolphinfish gall_berry maker ' +
  'melbourne mercy_seat pollinator polonaise sandlot stargazer subway_system';

/** Words that are mostly written as names, and that in a prompt still mean what WordNet says. Others lead nowhere. */
export const NAMESAKES =
  'adder ambassador anaconda announcer aspen banner beagle beanie beech bishop bulldog carpenter centurion ' +
  'chihuahua cobra collie colonel commander condor cutlass dahlia dalmatian doberman elk elm emu excalibur ' +
  'falcon finch firefly gibbon gnu greyhound hare hornet hunter huntress lieutenant locust magpie mallard ' +
  'mamba marlin mockingbird moray mountaineer newt nightingale nomad orca palomino pastor pavilion pelican ' +
  'petunia pistachio pomeranian pope poppy popsicle professor pug roadrunner robin rottweiler scimitar ' +
  'senator sergeant sparrow sputnik starling stingray stork vole wallaby woodchuck wren';
