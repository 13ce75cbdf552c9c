import type { Vocabulary } from './senses.ts';

const ROOM = 'room_for_a_headline space_for_a_headline room_for_text space_for_text copy_space';

/** Words for the light, the camera and the look of the film. */
export const FILM: Vocabulary = {
  hour: {
    dawn: 'dawn sunrise morning the_next_morning daybreak sunup first_light rising_sun sun_rises sun_rising sun_is_rising',
    day: 'day noon afternoon sunny daytime daylight midday sunlit sunshine sunlight',
    sunset:
      'sunset dusk evening golden_hour twilight sundown nightfall setting_sun sun_sets sun_setting sun_is_setting',
    night:
      'night midnight stars starry nighttime tonight moonlight moonlit starlight starlit nocturnal after_dark in_the_dark cyberpunk',
  },
  weather: {
    rain: 'rain rain_cats_and_dogs drizzle downpour rainfall raindrop monsoon rain_shower',
    storm: 'storm lightning thunder thunderstorm rainstorm hurricane typhoon tempest thunderbolt',
    snow: 'snow snowfall snowstorm blizzard snowflakes sleet',
    fog: 'fog mist haze smog sandstorm',
  },
  effect: {
    lightning: 'storm lightning thunder thunderstorm thunderbolt tempest',
    fireworks: 'firework pyrotechnics',
    'dance orbs': 'dance',
    'camera rails': 'cinematic movie',
  },
  style: {
    pixel: 'pixel pixel_art pixelated pixelart 8_bit 8bit 16_bit 16bit retro_game',
    noir: 'noir black_and_white monochrome monochromatic grayscale greyscale b_&_w black_&_white charcoal silent_film',
    watercolour: 'watercolour watercolor water_colour water_color aquarelle ink_wash gouache',
    comic: 'comic comic_book manga cel_shaded pop_art graphic_novel halftone',
    blueprint: 'blueprint schematic technical_drawing',
    vhs: 'vhs camcorder_footage found_footage home_video retro_tape glitch',
  },
  camera: {
    'close-up': 'close_up closeup macro close_shot',
    wide: 'wide_shot wide_angle panorama panoramic long_shot wide_view establishing_shot from_afar far_away zoomed_out',
    aerial:
      "aerial from_above top_down drone_shot drone_view overhead_view overhead_shot overhead_angle overhead_photo overhead_camera from_overhead bird_'s_eye birds_eye bird_eye drone_footage from_a_drone top_view high_angle satellite_image satellite_view satellite_photo",
    low: "low_angle from_below worm_'s_eye ground_level low_shot",
    'pan-left': 'pan_left pan_to_the_left truck_left',
    'pan-right': 'pan pan_right pan_to_the_right truck_right',
    'tilt-up': 'tilt_up pan_up crane_up',
    'tilt-down': 'tilt_down pan_down crane_down',
    'fly-over': 'flyover flythrough fly_through_shot airborne_dolly aerial_dolly drone_flight fpv',
    'zoom-in': 'zoom zoom_in dolly_in dolly',
    'zoom-out': 'zoom_out dolly_back dolly_out',
    orbit: 'orbit 360_degree 360_view 360_shot arc_shot rotating_camera',
    still: 'static static_shot still_frame still_shot tripod_shot on_a_tripod fixed_camera steady_shot',
    follow: 'tracking_shot follow_shot tracking_camera',
    'slow-motion': 'slow_motion slo_mo slow_mo slowmo slomo bullet_time',
  },
  pace: {
    slow: 'slowly gradually lazily leisurely',
    fast: 'super_fast extra_fast quickly rapidly swiftly fast speedily hastily',
  },
  layout: {
    'no ring':
      'no_ring no_portal no_portal_ring without_the_ring without_ring without_the_portal without_the_portal_ring',
    transparent: 'transparent_background transparent_backdrop no_background',
    left: `subject_on_the_left space_on_the_right room_on_the_right ${ROOM.replace(/\S+/g, '$&_on_the_right')}`,
    right:
      'subject_on_the_right space_on_the_left room_on_the_left to_one_side on_one_side ' +
      `${ROOM} ${ROOM.replace(/\S+/g, '$&_on_the_left')}`,
  },
};
