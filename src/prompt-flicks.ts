import './elements/index.ts';
