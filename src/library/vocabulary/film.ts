import type { Vocabulary } from './senses.ts';

/** Words for the light, the camera and the look of the film. The rest are in `rare/film.ts`. */
export const FILM: Vocabulary = {
  hour: {
    dawn: 'dawn sunrise morning',
    day: 'day noon afternoon sunny',
    sunset: 'sunset dusk evening golden_hour',
    night: 'night midnight stars starry',
  },
  weather: {
    rain: 'rain',
    storm: 'storm lightning thunder',
    snow: 'snow',
    fog: 'fog mist',
  },
  effect: {
    lightning: 'storm lightning thunder',
    'dance orbs': 'dance',
    'camera rails': 'cinematic movie',
    fireworks: 'firework',
  },
  style: {
    pixel: 'pixel pixel_art',
    noir: 'noir black_and_white',
    watercolour: 'watercolour watercolor',
    comic: 'comic comic_book',
    blueprint: 'blueprint',
    vhs: 'vhs',
  },
  camera: {
    'close-up': 'close_up closeup',
    wide: 'wide_shot wide_angle',
    aerial: 'aerial from_above top_down drone_shot drone_view',
    low: 'low_angle from_below',
    'pan-left': 'pan_left pan_to_the_left',
    'pan-right': 'pan pan_right pan_to_the_right',
    'tilt-up': 'tilt_up pan_up',
    'tilt-down': 'tilt_down pan_down',
    'zoom-in': 'zoom zoom_in',
    'zoom-out': 'zoom_out',
    orbit: 'orbit',
    still: 'static still_frame still_shot',
    follow: 'tracking_shot',
    'slow-motion': 'slow_motion',
  },
};
