import './prompt-flicks/index.ts';
