import { isStaged } from '../../draft/draft.ts';
import { listedIn } from '../words/dictionary.ts';
import { is, type Referent } from './cast.ts';
import type { Happening } from './happening.ts';
import type { Story } from './story.ts';

/** The glass, and not the bottle that filled it. */
function filledIn({ cast, scenes }: Story): Referent | undefined {
  const pouring = scenes.current.beats.findLast(({ does }) => does === 'fill' || does === 'pour');
  const filled = (pouring?.does === 'fill' ? pouring.what : pouring?.to) as Referent | undefined;
  return [filled, ...cast.recent].find(
    (one) => one?.member.thing === 'kettle' || (is(one, 'hollow') && !is(one, 'furniture')),
  );
}

/** "Water fills a bowl, and then overflows": it is the vessel that is seen to. */
function takeVessel(happening: Happening, isLiquid: boolean, story: Story): boolean {
  const { does, objects } = happening;
  const vessel = /^(overflow|rise|boil|simmer|steam)$/.test(does!) && isLiquid && filledIn(story);
  if (vessel)
    Object.assign(
      happening,
      does === 'rise' ? { does: 'fill', doers: [], objects: [vessel] } : { doers: [vessel] },
    );
  else if (does === 'fill' && objects.some(isStaged)) happening.doers = [];
  return Boolean(vessel) || happening.doers.length === 0;
}

function giveOff(emission: string, source: Referent, happening: Happening): void {
  const { facts, beat } = happening;
  const isPoured =
    emission === 'spray' && (facts.has('"pour"') || facts.has('"spill"') || facts.has('"drip"'));
  Object.assign(happening, {
    does: isPoured ? 'pour' : emission,
    doers: isPoured ? [] : [source],
    objects: isPoured ? [source] : [],
    particles: [],
  });
  Object.assign(beat, { from: undefined, where: beat.to ? beat.where : undefined });
}

/** The wind is seen only in what it carries off. */
function takeWind(happening: Happening): void {
  const { clause, objects, does, beat, facts } = happening;
  const [phrase] = clause.subjects;
  const isWind = /^(wind|gust|breeze)$/.test(phrase?.head?.base ?? '');
  const blown = objects.filter((one) => isStaged(one) && !is(one, 'large') && !is(one, 'living'));
  if (!isWind || blown.length === 0 || !/^(blow|blow away|carry|lift|sweep|push|take|snatch)$/.test(does!))
    return;
  Object.assign(happening, { does: 'fly', doers: blown, objects: [] });
  for (const one of blown) one.isOff = true;
  if (facts.has('"blow_away"')) beat.where = 'away';
}

/** Rain or snow is an event if it comes in the middle of a story, or out of a cloud, or is not of water. */
function takeWeather(happening: Happening, { scenes: { current } }: Story): boolean {
  const { clause, does, doers, objects, facts, credits } = happening;
  const noun = clause.subjects[0]?.head;
  const falls =
    /^(rain|snow)$/.test(noun?.base ?? '') && /^(fall|fall down|pour|come|start|begin|do)$/.test(does!);
  // Candy that rains down only falls.
  if (does === 'fall' && facts.has('"rain"')) delete current.set.weather;
  if (!falls && !/^(rain|snow)$/.test(does!)) return false;
  const isCloud = doers.some(({ member }) => member.thing?.endsWith('cloud'));
  const isLater =
    current.beats.length > 0 &&
    (clause.verb!.helpers.some(({ lemma }) => lemma === 'start' || lemma === 'begin') ||
      (!facts.has('ing') && clause.joint !== 'while'));
  if (!isCloud && !objects.some(isStaged) && !isLater) return !falls;
  Object.assign(happening, { does: falls ? noun!.base : does, doers: isCloud ? doers : [], isNear: false });
  if (falls) credits.push([noun!, 'does']);
  facts.add('setting-in');
  if (current.set.weather === happening.does) delete current.set.weather;
  return true;
}

/** "Steam comes out", "water flows": what cannot stand on stage is given off by the last thing that can. */
export function takeSubstance(happening: Happening, story: Story): void {
  if (takeWeather(happening, story)) return;
  takeWind(happening);
  const { cast } = story;
  const { clause, facts, beat } = happening;
  const [phrase] = clause.subjects;
  const noun = phrase?.of?.head ?? phrase?.head;
  const emission = listedIn('emission', noun?.base);
  const isFlowing =
    beat.from !== undefined ||
    emission === 'smoke' ||
    ['go', 'emit', '"overflow"', '"appear"', '"form"', '"shoot"'].some((fact) => facts.has(fact));
  // Snow that only falls is weather.
  const isWeather = noun?.weather && !beat.from && !facts.has('"pour"');
  if (!emission || !isFlowing || isWeather) return;
  const things = cast.recent.filter((one) => isStaged(one) && one !== beat.to && !is(one, 'living'));
  const source =
    things.find((one) => one === (beat.from ?? story.last?.beat.from)) ??
    things.find((one) => one === cast.object && !cast.subjects.some((each) => is(each, 'vehicle'))) ??
    things.find((one) => cast.subjects.includes(one)) ??
    things[0];
  if (!source) return;
  if (!takeVessel(happening, emission === 'spray', story)) giveOff(emission, source, happening);
  happening.credits.push([noun!, 'does']);
}
