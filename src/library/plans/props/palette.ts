import type { Surface } from '../../model.ts';

/** One box of paints for every prop, so that any two look as if they came from the same toy shop. */
export const RED = '#e8433f';
export const CRIMSON = '#b52a3a';
export const ORANGE = '#ff8c2b';
export const YELLOW = '#ffcf3a';
export const GOLD = '#f2b233';
export const LIME = '#8fd14f';
export const GREEN = '#3fae5a';
export const PINE = '#237a4e';
export const TEAL = '#27b8ae';
export const SKY = '#8fd6f7';
export const BLUE = '#3584e8';
export const NAVY = '#2f4a8f';
export const PURPLE = '#8b5cd9';
export const PINK = '#ff86b3';
export const WHITE = '#f6f5f2';
export const CREAM = '#fbe9c6';
export const SAND = '#e6c088';
export const WOOD = '#c58849';
export const BROWN = '#87522f';
export const COCOA = '#573426';
export const BRICK = '#c65a41';
export const STEEL = '#c5cedb';
export const STONE = '#a4a9b8';
export const SLATE = '#5d6680';
/** Stands for black, which would vanish against a night sky. */
export const INK = '#2d3142';
export const LAMPLIGHT = '#ffe29a';

export const GLOSSY: Surface = { gloss: 0.75 };
export const GLASS: Surface = { gloss: 1, opacity: 0.45 };
export const LIT: Surface = { glow: 1 };
