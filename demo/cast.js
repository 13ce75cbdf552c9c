import { drawWhenSeen } from './cast-stills.js';
import { listLibrary } from './dist/director.js';

const search = document.querySelector('#search');
const kind = document.querySelector('#kind');
const sections = [...document.querySelectorAll('section')];

const folded = (text) =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '');

function tileOf(name) {
  const tile = document.createElement('li');
  const link = document.createElement('a');
  link.href = `index.html#${new URLSearchParams({ flick: 1, prompt: name })}`;
  link.append(Object.assign(document.createElement('span'), { className: 'picture' }), name);
  tile.dataset.name = name;
  tile.append(link);
  drawWhenSeen(tile);
  return tile;
}

function filter() {
  const words = search.value.split(/\s+/).map(folded);
  // "foxes" should find the fox.
  const fits = (name) =>
    words.every((word) => name.includes(word) || name === word.replace(/e?s$/, '') || `${name}s` === word);
  let count = 0;
  for (const section of sections) {
    const tiles = [...section.querySelectorAll('li')];
    const isWanted = ['', section.id].includes(kind.value);
    for (const tile of tiles) tile.hidden = !isWanted || !fits(folded(tile.dataset.name));
    const shown = tiles.filter((tile) => !tile.hidden).length;
    section.hidden = shown === 0;
    section.querySelector('h2').dataset.count = shown.toLocaleString('en');
    count += shown;
  }
  document.querySelector('#count').textContent = count
    ? `${count.toLocaleString('en')} found`
    : 'Nothing has that name. Try it in the game, where something close may stand in.';
}

const library = await listLibrary();
for (const section of sections) section.querySelector('ul').append(...library[section.id].map(tileOf));
document.querySelector('search').addEventListener('input', filter);
filter();
