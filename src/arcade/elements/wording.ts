import type { EngineName } from '../engines/engine.ts';
import type { RuleName, RuleSet } from '../rules/rule-set.ts';

export const ENGINE_LABELS: Record<EngineName, string> = {
  neural: 'Neural engine',
  llm: 'Language model',
  rules: 'Rules engine',
};

const RULE_TEXT: { [Name in RuleName]: Record<RuleSet[Name], string> } = {
  march: {
    sweep: 'Enemies sweep the sky',
    fall: 'Enemies fall like rain',
    zigzag: 'Enemies zigzag',
    slant: 'Enemies slant down',
  },
  pace: { slow: 'The pace is slow', brisk: 'The pace is brisk', fast: 'The pace is frantic' },
  gunfire: {
    straight: 'Gunners fire straight',
    forked: 'Gunners fire forks',
    sniper: 'Gunners wait to snipe',
  },
  shots: { slow: 'Their shots are slow', fast: 'Their shots are fast' },
  walls: { absorb: 'Walls swallow shots', bounce: 'Shots bounce off walls' },
  death: { quiet: 'Enemies go quietly', revenge: 'Enemies fire as they die' },
  gift: {
    spread: 'Gold drops a triple shot',
    rapid: 'Gold drops rapid fire',
    pierce: 'Gold drops piercing shots',
    shield: 'Gold drops a shield',
  },
  drift: { fall: 'Power-ups fall straight', magnet: 'Power-ups seek you' },
};

export const ruleText = (rules: RuleSet, name: RuleName): string =>
  (RULE_TEXT[name] as Record<string, string>)[rules[name]]!;

export const formatScore = (score: number): string => score.toLocaleString('en');
