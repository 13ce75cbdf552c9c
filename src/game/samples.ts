/** What an empty prompt is replaced by. */
export const SAMPLE_PROMPTS = [
  'cinematic sunset city chase with robots',
  'three red foxes chasing a tiny robot across a beach',
  'a pirate ship in an ocean storm',
  'aliens dancing in the snow',
  'a golden dragon flying over a volcano',
  'a robot waving in a glowing forest',
] as const;
