import type { Vocabulary } from '../senses.ts';
import { GEAR } from './gear.ts';

/** Words that WordNet would take for things, or does not have, and that ask for nothing on stage. */
const JARGON =
  'hd uhd hdr fhd cgi vfx fps dslr raw iso bokeh artstation deviantart behance pixiv instagram tiktok youtube ' +
  'midjourney hyperrealistic hyperrealism photorealistic photorealism photoreal ultrarealistic hyperdetailed ' +
  'ultradetailed highres lowres lofi lo_fi scifi sci_fi steampunk synthwave vaporwave solarpunk anime chibi ' +
  'kawaii pixar disney ghibli ukiyo hokusai picasso monet dali rembrandt van_gogh vincent_van_gogh da_vinci ' +
  'unreal unreal_engine octane octane_render vray blender_render ray_tracing raytracing volumetric isometric ' +
  'low_poly voxel claymation timelapse time_lapse stop_motion masterpiece trending award_winning quality ' +
  'resolution detail detailed focus sharp_focus depth_of_field field_of_view rule_of_thirds lens lens_flare ' +
  'fisheye fish_eye film_grain grain lighting light lights god_rays rays beam shadow reflection glow texture ' +
  'palette color_palette colour_palette color colour colored coloured contrast tone filter effect atmosphere ' +
  'mood vibe aesthetic composition angle perspective front_view side_view oil_on_canvas oil canvas ink ' +
  'pencil_sketch pencil_drawing matte pastel vector line_art fan_art concept_art digital_art logo icon emoji ' +
  'watermark text word letter caption title subtitle prompt imagine generate attachment message motion ' +
  'movement action loop seamless transition studio_lighting studio_shot soft hard high low long short ' +
  'heavy_metal punk_rock rock_and_roll rock_music hot cold cool old young new modern vintage antique retro ' +
  'classic cute beautiful pretty happy sad super epic real wild full empty open dark bright clear plain flat ' +
  'round square_format top side front edge center centre corner base surface end line set kit piece slice bit ' +
  'kind type sort thing stuff object item way time life world area spot part form shape figure_of model ' +
  'design pattern stripe dot mark sign_of symbol spring summer autumn fall_colors season weather wind breeze ' +
  'smoke steam dust spark particle sparkle bubble_of floor ground ceiling path trail landscape scenery ' +
  'environment setting hello hi goodbye bye yes ok okay lol omg pls plz wow yay about during until ' +
  'after again once twice now here how what why if though although since via per such other others own same ' +
  'more most much less even ever always almost quite rather still yet well only could would should may might ' +
  'must shall had let lets don doesn didn isn aren wasn won_t im ive dont cant doesnt isnt something anything ' +
  'everything nothing everyone nobody everywhere somewhere himself herself themselves myself you we us';

/** Endings of contractions, and set phrases whose nouns are not things. */
const SMALL_TALK =
  "'m 're 've 'll 'd 'd_like pov pen_and_ink few_feet its_shell its_chest his_chest her_chest " +
  'key_light key_frame palette_knife oil_paint acrylic_paint spray_paint on_iphone on_an_iphone pinhole_camera ' +
  'blade_runner elden_ring game_of_thrones lord_of_the_rings family_guy south_park ' +
  'not_more_than no_more_than more_than less_than fewer_than at_least on_the_chest heart_of bar_of frozen_in_time rush_hour in_turkey to_turkey from_turkey star_wars key_to_success cloud_computing remote_work time_flies ' +
  'crane_shot truck_left truck_right fish_eye_lens stars_and_stripes earth_and_sky ' +
  'black_friday head_of_hair couch_potato cold_feet eye_candy family_tree food_chain mug_shot night_owl rock_bottom spelling_bee sweet_tooth think_tank crystal_clear ice_cold stone_cold rock_solid light_show impressionistic';

export const RARE_NOUNS: Vocabulary = {
  grammar: {
    filler: `${JARGON} ${SMALL_TALK}`,
    like: 'imitating mimicking impersonating pretending_to_be posing_as acting_like fashioned_after modeled_after modelled_after based_on resembling inspired_by reminiscent_of similar_to disguised_as named called',
    shaped: 'free inspired esque patterned flavored flavoured scented',
    no: 'neither lacking minus excluding devoid_of',
    then: 'next_, scene_2 scene_3 scene_4 shot_2 shot_3 shot_4 afterward next_scene next_shot after_which followed_by eventually',
    be: 'do does did',
    stop: 'whilst whereas',
  },
  relation: {
    above: 'abduct abducts abducting beams_up beaming_up',
    in: 'caught_in aboard throughout amid amidst',
    beside: 'amongst surrounding opposite adjacent_to',
    with: 'including containing accompanied_by decorated_with adorned_with topped_with topped_by served_with',
  },
  group: {
    4: 'quartet crew camera_crew band rock_band',
    5: 'soccer_team cricket_team baseball_team basketball_team football_team volleyball_team ring_of circle_of line_of gang squad troop litter pod_of pride_of',
    8: 'numerous multiple',
    12: 'traffic_jam',
    24: 'mob shoal',
  },
  thing: {
    person: 'crew camera_crew band rock_band cricket_team baseball_team basketball_team volleyball_team',
    'soccer player': 'soccer_team football_team',
    cup: 'ice_tea iced_tea',
    laptop: 'laptop_keyboard',
    'space helmet': "astronaut_helmet astronaut_'s_helmet",
    swimsuit: 'bathing_suit swim_suit',
    'chess piece': 'chess_queen chess_knight chess_bishop chess_rook chess_pawn black_bishop white_bishop',
    'clock tower': 'big_ben_clock',
    car: 'traffic_jam',
    teapot: 'tea_party',
    cake: 'happy_birthday birthday_party',
  },
  gear: GEAR,
  hint: {
    stadium: 'soccer_team cricket_team football_team',
    gym: 'basketball_team',
    'tennis court': 'tennis_player',
    ballpark: 'baseball_team',
  },
  place: {
    space: 'asteroid_field asteroid_belt in_orbit into_orbit',
    city: 'cyberpunk traffic_jam fire_station police_station',
    'concert stage': 'rock_concert',
    village: 'ghost_town public_square city_square village_square market_square',
    stadium: 'football_club',
    garden: 'rock_garden',
    shop: 'storefront',
    mountains: 'mount',
    underwater: 'sunken',
  },
  number: { 6: 'half_a_dozen half_dozen', 1000000000: 'billion trillion zillion' },
  kind: {
    medium:
      'photograph photography portrait selfie illustration drawing sketch render rendering cartoon animation art ' +
      'artwork poster wallpaper footage frame tableau thumbnail oil_painting silhouette depiction gif trailer ' +
      'story version logo icon symbol emblem decal sticker graffiti tattoo latte_art engraving mural wall_painting word text saying',
    stuff: 'brick square paper chocolate pencil crayon pen chalk human rubber candy cotton log bamboo bone',
    backdrop: 'backdrop far_distance',
    foreground: 'foreground',
    kin: 'mother father mom mum dad parent baby child kid son daughter brother sister family friend twin wife husband',
    drink:
      'coffee tea milk water juice wine beer soda cola lemonade cocoa hot_chocolate champagne whiskey whisky ' +
      'boba bubble_tea latte espresso cappuccino orange_juice soup',
    detail:
      'head face eye ear nose mouth lip tooth tongue hair beard moustache mustache hand arm leg foot finger ' +
      'nail skin body neck shoulder tail wing paw claw talon horn fur feathers mane scale fin tentacle beak ' +
      'trunk jaw whisker leaves petal branch twig root stem wheels tire tyre rim doors windows roof screen handle ' +
      'engine flames sun smoke steam dust wind keys shelves',
  },
};
