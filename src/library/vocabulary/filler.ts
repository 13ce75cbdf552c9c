import type { Vocabulary } from './senses.ts';

/** What prompts say of the picture's quality, and words too vague to ask for anything. */
const JARGON =
  'hd uhd hdr fhd cgi vfx fps dslr raw iso bokeh artstation deviantart behance pixiv instagram tiktok youtube ' +
  'midjourney hyperrealistic hyperrealism photorealistic photorealism photoreal ultrarealistic hyperdetailed ' +
  'ultradetailed realistic ultra hyper highres lowres lofi lo_fi scifi sci_fi steampunk synthwave vaporwave ' +
  'solarpunk anime chibi kawaii pixar disney ghibli ukiyo hokusai picasso monet dali rembrandt van_gogh ' +
  'vincent_van_gogh da_vinci unreal unreal_engine octane octane_render vray blender_render ray_tracing ' +
  'raytracing volumetric isometric low_poly voxel claymation timelapse time_lapse stop_motion masterpiece ' +
  'trending award_winning detailed animated digital sharp sharp_focus depth_of_field shallow_depth_of_field field_of_view ' +
  'rule_of_thirds lens_flare fisheye fish_eye film_grain grain light lights god_rays rays beam color colour ' +
  'front_view side_view oil_on_canvas oil canvas ink pen_and_ink pencil_sketch pencil_drawing oil_paint ' +
  'acrylic_paint spray_paint palette_knife matte pastel vector line_art fan_art concept_art digital_art emoji ' +
  'watermark prompt attachment action loop seamless transition studio_lighting studio_shot crane_shot cowboy_shot key_light ' +
  'high_key low_key key_frame on_iphone on_an_iphone pinhole_camera pov first_person oblique clockwise counterclockwise ' +
  'square_format three_quarters impressionistic plain simple solid';

const VAGUE =
  'soft hard high low long short cool new modern vintage antique retro classic cute beautiful pretty lovely ' +
  'nice good great best super epic real wild full dark bright clear flat deep pale own same different more ' +
  'most much less last next such important perfect gorgeous stunning amazing majestic elegant adorable ' +
  'wonderful dramatic vibrant vivid intricate friendly brave clever wise kind lazy bad wicked poor gentle ' +
  'calm peaceful quiet slow quick whole entire main original final initial nearby favourite favorite ' +
  'top side front edge center centre middle corner base end thing stuff item way time moment while life world ' +
  'area spot place part form shape design pattern direction state spring summer autumn season weather ' +
  'breeze landscape scenery environment setting hello hi goodbye bye yes ok okay oops lol omg pls plz wow yay ' +
  'second minute hour year ease grace speed fun';

const ADVERBS =
  'upright on_all_fours onto_all_fours to_all_fours on_the_way on_the_way_up on_the_way_down inside_out face_down face_up indeed back_to_back neck_and_neck shoulder_to_shoulder face_to_face at_first_sight along_the_way over_and_over again_and_again very really so too also just all together please again once twice now here how why even ever always almost ' +
  'quite rather still yet well only far first instead anyway maybe perhaps already often sometimes today ' +
  'everywhere somewhere alone high hard not_only no_more_than not_more_than more_than less_than fewer_than ' +
  'as_well in_half in_two at_least a_lot a_bit a_little_bit for_a_while for_a_moment after_a_while once_upon_a_time one_day long_ago ' +
  'happily_ever_after ever_after side_by_side step_by_step one_by_one one_after_another one_after_the_other headfirst on_the_other_side somewhere_else in_opposite_directions by_accident in_return in_a_hurry in_her_hurry in_his_hurry halfway halfway_through in_a_line in_a_row in_place in_turn up_and_down as_fast_as_possible at_first ' +
  "all_of_a_sudden of_course in_time on_its_own by_itself back_then able next let_'s";

/** Set phrases and titles whose nouns are not things. */
const SAYINGS =
  'upside_down light_bulb_moment cold_shoulder blade_runner elden_ring game_of_thrones lord_of_the_rings family_guy south_park star_wars frozen_in_time ' +
  'rush_hour key_to_success cloud_computing remote_work time_flies stars_and_stripes black_friday head_of_hair ' +
  'couch_potato cold_feet eye_candy family_tree food_chain mug_shot night_owl rock_bottom spelling_bee ' +
  'sweet_tooth think_tank crystal_clear ice_cold stone_cold rock_solid light_show heavy_metal punk_rock ' +
  'rock_and_roll rock_music in_turkey to_turkey from_turkey few_feet';

/** Words that ask for nothing on stage, so that leaving them out is not worth a mention. */
export const FILLER: Vocabulary = {
  filler: {
    talk:
      'studios lighting lens angle perspective focus quality resolution detail texture palette contrast tone filter ' +
      'effect atmosphere mood vibe aesthetic composition motion movement pose stance position',
    style: 'style',
    adverb: ADVERBS,
    word: `${JARGON} ${VAGUE} ${SAYINGS}`,
  },
};
