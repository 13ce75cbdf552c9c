import './elements/clip/index.ts';
