export const MAX_PROMPT_CHARACTERS = 10_000;
export const MAX_SHOTS = 4;
export const MAX_OF_A_THING = 50;
export const MAX_FIGURES = 200;

// Each model is one draw call; with the stage's own six, these keep a shot within 30.
export const MAX_THINGS_IN_A_SHOT = 12;
export const MAX_SCENERY_MODELS = 9;
export const MAX_EFFECTS_IN_A_SHOT = 3;

/** The floor that worlds leave clear and the director fills. A lone subject is about `subjectSize` across. */
export const ACTING_AREA = { centerZ: -3.1, halfWidth: 7, halfDepth: 4.5, subjectSize: 4 } as const;
