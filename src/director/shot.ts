import { loadWorld } from '../library/load.ts';
import type { Random } from '../screenplay/random.ts';
import type { FilmStyle, Shot } from '../screenplay/screenplay.ts';
import { secondsOf } from '../screenplay/timing.ts';
import { block } from './block/block.ts';
import { figuresOf } from './block/figures.ts';
import { cast, type Casting } from './cast/cast.ts';
import type { Roles } from './cast/roles.ts';
import { withoutAsides } from './read/asides.ts';
import { classify } from './read/classify.ts';
import { withImplied } from './read/implied.ts';
import { phrasesOf, termsIn } from './read/phrases.ts';
import type { Passage } from './read/story.ts';
import { remembered } from './remembered.ts';
import { atmosphereOf, cameraOf, styleOf } from './set/film.ts';
import { habitatOf, offshore } from './set/habitat.ts';
import { withoutScenery } from './set/scenery.ts';
import { hintOf, placeOf } from './set/world.ts';
import { framesFor, tokensOf } from './words.ts';

const worldCalled = remembered(loadWorld);

/** A shot, with what went into it. */
export interface Take {
  shot: Shot;
  casting: Casting;
  style?: FilmStyle;
}

/** What the shots of one screenplay share. */
export interface Story {
  prompt: string;
  roles: Roles;
  random: Random;
  takes: Take[];
}

/** Reads, casts and blocks one passage. It stays in the last shot's place and light unless it names its own. */
export async function shoot(passage: Passage, { prompt, roles, random, takes }: Story): Promise<Take> {
  const previous = takes.at(-1)?.shot;
  const typed = phrasesOf(classify(passage.terms));
  const meant = withoutAsides(typed);
  const terms = meant.flatMap(termsIn);

  const namedWorld = placeOf(meant) ?? previous?.world ?? hintOf(meant);
  const phrases = withImplied(
    withoutScenery(meant, namedWorld ? await worldCalled(namedWorld) : undefined),
    !previous,
  );
  const casting = await cast(
    phrases,
    prompt,
    takes.map((take) => take.casting),
  );
  const world = namedWorld ? offshore(namedWorld, casting, terms) : habitatOf(casting);

  const frames = framesFor(tokensOf(passage.text).length);
  const { setting } = await worldCalled(world);
  const { pieces, follow } = block(casting, setting, secondsOf({ frames }), random);
  for (const actor of casting.actors) roles.indexOf(actor);

  const { hour, weather, effects } = atmosphereOf(terms);
  const shot: Shot = {
    world,
    frames,
    hour: hour ?? previous?.hour,
    weather: weather ?? (previous?.world === world ? previous.weather : undefined),
    effects,
    figures: figuresOf(pieces, (actor) => roles.indexOf(actor)),
    camera: cameraOf(terms, follow),
  };
  return { shot, casting, style: styleOf(typed) };
}
