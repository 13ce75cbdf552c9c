import type { BodyPlan, Motions } from '../model.ts';
import biped from './biped.ts';
import bird from './bird.ts';
import fish from './fish.ts';
import prop from './prop.ts';
import quadruped from './quadruped.ts';
import wheeled from './wheeled.ts';

export const MOTIONS: Record<BodyPlan, Motions> = { biped, bird, fish, prop, quadruped, wheeled };
