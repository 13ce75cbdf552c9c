import { WORLD_FACTS } from '../../../library/generated/facts.ts';
import { VERBS } from '../../../library/verbs/index.ts';
import { listOf } from '../../../library/vocabulary/lists.ts';
import { FRAMES_PER_SECOND } from '../../../screenplay/timing.ts';
import { MAX_BEATS, MAX_SCENES } from '../../../script/limits.ts';
import {
  entitiesIn,
  isStaged,
  type DraftBeat,
  type DraftPlacement,
  type DraftScene,
  type Entity,
} from '../../draft/draft.ts';
import type { Ledger } from '../../draft/ledger.ts';
import { framesFor, tokensOf } from '../../tokens.ts';
import type { Tagged } from '../grammar/tag.ts';
import { onDemand } from '../words/dictionary.ts';
import { is, type Referent } from './cast.ts';
import { hintAmong, isEveryday, placeAmong, type Clue } from './world.ts';

/** A scene of more words than this is prose: it is filmed by its main subjects, not by all that it mentions. */
const LONG_PASSAGE = 60;

const CHORES = listOf('fold tidy organize organise vacuum mop iron wash water');
const HOME = listOf('room kitchen bedroom garden');
const SEAFARERS = listOf(
  'penguin seal turtle crab octopus jellyfish mermaid pirate surfboard iceberg polar_bear',
);

const plots = onDemand(() => import('./plot.ts'));

const blankScene = (): DraftScene => ({ set: {}, cast: new Set(), start: [], beats: [] });

/** The story's scenes so far. The last is open, and its world is chosen when it closes. */
export class Scenes {
  readonly all = [blankScene()];
  /** Whether a limit has been reached, so that the rest of the story is not read. */
  isFull = false;
  private clues: Clue[] = [];
  /** Where the open scene's words start. */
  private start = 0;

  constructor(
    private readonly prompt: string,
    private readonly ledger: Ledger,
  ) {}

  get current(): DraftScene {
    return this.all.at(-1)!;
  }

  /** The place named so far. */
  get world(): string | undefined {
    return placeAmong(this.clues)?.world ?? this.all.at(-2)?.set.world;
  }

  get located(): string | undefined {
    return this.clues.find(({ weight }) => weight === 'located')?.world ?? placeAmong(this.clues)?.world;
  }

  get isBlank(): boolean {
    const { cast, beats } = this.current;
    return beats.length === 0 && ![...cast].some(isStaged) && this.clues.length === 0;
  }

  /** Whether a word that could be a thing has been taken for the place. */
  isSetting({ start }: Tagged): boolean {
    return this.clues.some(({ term, weight }) => term.start === start && /^(located|vague)$/.test(weight));
  }

  consider(clues: readonly Clue[]): void {
    this.clues.push(...clues);
  }

  /** Takes back a word's claim to be a world of water: a river that is crossed has land on both sides. */
  dry(noun: Tagged): void {
    this.clues = this.clues.map((clue) =>
      clue.term.start === noun.start && WORLD_FACTS[clue.world]!.setting === 'water'
        ? { ...clue, world: 'meadow', weight: 'vague' }
        : clue,
    );
  }

  place(who: Entity, relation: DraftPlacement['is'], what?: Entity): void {
    if (who !== what) this.current.start.push({ who, is: relation, what });
  }

  /** `at` is its place among the scene's beats. False if the story has no room for it. */
  add(beat: DraftBeat, at = this.current.beats.length): boolean {
    this.isFull ||= this.all.reduce((total, { beats }) => total + beats.length, 0) >= MAX_BEATS;
    if (!this.isFull) this.current.beats.splice(at, 0, beat);
    return !this.isFull;
  }

  /** Closes the open scene, whose words end at `end`, and opens one whose words start at `start`. */
  cut(end: number, start = end): void {
    if (this.isBlank) return;
    this.isFull ||= this.all.length >= MAX_SCENES;
    if (this.isFull) return;
    this.close(end);
    this.all.push(blankScene());
    [this.clues, this.start] = [[], start];
  }

  close(end: number): void {
    const scene = this.current;
    this.chooseWorld(scene);
    this.dropScenery(scene);
    this.dropGear(scene);
    // One dance in a story is no reason for a disco.
    if (scene.beats.filter(({ together }) => !together).length > 2)
      scene.set.effects = scene.set.effects?.filter((effect) => effect !== 'dance orbs');
    if (this.prompt.slice(this.start, end).split(/\s+/).length > LONG_PASSAGE)
      plots().keepMainSubjects(scene);
    scene.set.seconds = framesFor(tokensOf(this.prompt.slice(this.start, end)).length) / FRAMES_PER_SECOND;
  }

  private chooseWorld(scene: DraftScene): void {
    const cast = [...scene.cast].filter(isStaged);
    const telling = {
      isSentence:
        cast[0] !== undefined &&
        (cast[0].words.start < cast[0].noun.start || 'name' in cast[0].member) &&
        (cast[0] as Referent).isCounted === true,
      isStory: scene.beats.some(
        ({ does, ongoing, what, to }) =>
          !ongoing &&
          (scene.beats.length > 1 || ((what ?? to) && !/^(act|chase)$/.test(VERBS.get(does)!.kind))),
      ),
    };
    const [named, isFirst] = [placeAmong(this.clues), this.all.length === 1];
    const place =
      named?.weight === 'own' &&
      (!isFirst || named.term.hint || (named.term.start !== cast[0]?.noun.start && is(cast[0], 'animal')))
        ? undefined
        : named;
    const empty = cast.length === 0 ? this.clues.find(({ weight }) => weight === 'empty') : undefined;
    // What is built in the story does not stand there already.
    const built = scene.beats.flatMap(({ does, what }) =>
      VERBS.get(does)!.kind === 'change' && what ? what.noun.start : [],
    );
    // Nor does what only turns up at the end say where it all began.
    const last = scene.beats.at(-1);
    const isTwist =
      telling.isStory && scene.beats.length > 1 && !last!.who.includes(cast[0]!) && is(cast[0], 'living');
    const ending = isTwist ? last!.words.start : Infinity;
    const hint = isFirst
      ? hintAmong(
          this.clues.filter(
            ({ term, world }) => term.start < ending && (world === 'village' || !built.includes(term.start)),
          ),
          cast,
          telling,
        )
      : undefined;
    // Chores are done at home, whatever a book or a dinner suggests.
    const isHousework = is(cast[0], 'person') && scene.beats.some(({ does }) => CHORES.includes(does));
    if (isHousework && !place && hint && !HOME.includes(hint.world)) scene.set.world ??= 'room';
    // Fruit is picked where it grows.
    const isHarvest = scene.beats.some(({ does, what }) => /^(pick|harvest)$/.test(does) && is(what, 'food'));
    if (isHarvest && !place && hint?.world === 'kitchen') scene.set.world ??= 'farm';
    // A fish that has a bowl is not at sea.
    if (!place && isFirst && cast.some(({ member }) => /^fish(bowl| tank)$/.test(member.thing)))
      scene.set.world ??= 'room';
    // A pond on stage needs dry land round it.
    if (!place && hint?.world === 'lake' && cast.some(({ member }) => member.thing === 'pond'))
      scene.set.world ??= 'meadow';
    const clue = place ?? empty ?? hint;
    // A camera move needs something to move past, which space lacks.
    if (!clue && isFirst && cast.length === 0 && scene.set.camera?.move) scene.set.world ??= 'high street';
    if (!clue || scene.set.world) return;
    // A bay or a lagoon is filmed from the beach, unless its subject is a boat or a swimmer.
    const isAfloat = is(cast[0], 'afloat') || /^(swim|sail)$/.test(scene.beats[0]?.does ?? '');
    scene.set.world = clue.world === 'beach' && clue.term.base !== 'beach' && isAfloat ? 'ocean' : clue.world;
    // Mere "water" is a lake, unless something of the sea is in it.
    const isSeagoing = cast.some(
      (one) =>
        (is(one, 'afloat') && !/^(fish|salmon)$/.test(one.member.thing)) ||
        SEAFARERS.includes(one.member.thing),
    );
    if (clue.term.base === 'water' && clue.world === 'ocean' && cast.length > 0 && !isSeagoing)
      scene.set.world = 'lake';
    // And mere "sand" is a beach, unless the words are of a desert.
    if (clue.term.base === 'sand' && clue.world === 'desert' && telling.isStory) scene.set.world = 'beach';
    // The game's city and forest are neon by night, unless the words or the cast are of every day.
    const isNeon =
      cast.some(({ member }) => member.finish === 'neon') || /\b(neon|cyber|glow)/i.test(this.prompt);
    const wasLit = this.all.some(({ set }) => set.hour);
    const isBusy = telling.isStory || (scene.beats.length > 0 && clue.term.base !== 'city');
    if (/^(city|forest)$/.test(clue.world) && isEveryday(cast, telling) && isBusy && !isNeon && !wasLit)
      scene.set.hour = 'day';
    const agreeing = this.clues.filter(({ world }) => world === clue.world);
    // A kitchen is no proof that anybody cooks, nor a building site that cement is spread.
    const missing = [...scene.cast]
      .filter((one) => (one as Referent).isActive && !isStaged(one))
      .map(({ noun }) => noun.start);
    const isShown = ({ is: word, start }: Tagged): boolean =>
      word === 'verb'
        ? scene.beats.some(({ words }) => words.start <= start && start < words.end)
        : !missing.includes(start);
    for (const { term, weight } of agreeing)
      if (weight !== 'hint' || isShown(term)) this.ledger.credit(term, 'world', scene);
    const isWater = WORLD_FACTS[clue.world]!.setting === 'water' && clue.world !== 'swimming pool';
    if (isWater && agreeing.some(({ isBeside }) => isBeside)) scene.set.ashore = true;
  }

  /** A musician who is given a violin needs no guitar. */
  private dropGear({ cast, beats, start }: DraftScene): void {
    const handlers = new Set([
      ...beats
        .filter(({ what, does }) => what && /^(use|ride|take)$/.test(VERBS.get(does)!.kind))
        .flatMap(({ who }) => who),
      ...start
        .filter(
          ({ is: relation, what }) =>
            /^(with|on)$/.test(relation) && !(what as Referent | undefined)?.isGear && !is(what, 'living'),
        )
        .map(({ who }) => who),
    ]);
    const used = new Set(beats.flatMap(entitiesIn));
    for (const one of cast as Set<Referent>) {
      const isRidden =
        is(one, 'rideable') &&
        !beats.some(({ does, what }) => what && VERBS.get(does)!.kind === 'ride') &&
        beats.some(({ does }) => does === 'ride');
      if (!one.isGear || used.has(one) || isRidden || !handlers.has(one.owner!)) continue;
      cast.delete(one);
      start.splice(0, start.length, ...start.filter(({ what }) => what !== one));
    }
  }

  /** Takes off the cast list what was only mentioned in passing: the world's own trees, or the stars overhead. */
  private dropScenery(scene: DraftScene): void {
    const acting = new Set(scene.beats.flatMap(({ who, what }) => [...who, what]));
    const shown = listOf(WORLD_FACTS[scene.set.world ?? '']?.shows ?? '');
    const cast = [...scene.cast].filter(isStaged) as Referent[];
    if (cast.every(({ isIncidental }) => isIncidental)) return;
    for (const one of cast.filter((each) => each.isIncidental && !acting.has(each))) {
      const isInWorld = one.isPlural && shown.some((thing) => one.called.has(thing));
      const isDetail = (one.noun as Tagged).kind === 'detail' || (one.noun as Tagged).kind === 'body';
      const isGoal = scene.beats.some((beat) => !beat.ongoing && entitiesIn(beat).includes(one));
      if (isGoal || !(isInWorld || isDetail)) continue;
      if (isInWorld) this.ledger.credit(one.words, 'world', scene);
      scene.cast.delete(one);
      scene.start = scene.start.filter(({ who, what }) => who !== one && what !== one);
      for (const beat of scene.beats)
        if (beat.to === one) Object.assign(beat, { to: undefined, where: undefined });
      one.isConcrete = false;
    }
  }
}
