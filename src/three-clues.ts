import './clues/elements/index.ts';
