import './dist/prompt-flicks.js';

const WIDTH = 320;
const HEIGHT = 240;

// Hidden, it plays nothing and only lends its stage.
const studio = document.querySelector('pf-clip');
const waiting = new Set();
let isDrawing = false;

/** Tiles that scroll away before their turn are passed over. */
const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) waiting[isIntersecting ? 'add' : 'delete'](target);
    if (!isDrawing) drawWaiting();
  },
  { rootMargin: '200px' },
);

async function draw(tile) {
  const still = await studio.still(tile.dataset.name, { width: WIDTH, height: HEIGHT, plain: true });
  const image = Object.assign(new Image(WIDTH, HEIGHT), { alt: '', src: URL.createObjectURL(still) });
  tile.querySelector('.picture').replaceChildren(image);
  observer.unobserve(tile);
}

async function drawWaiting() {
  isDrawing = true;
  for (const tile of waiting) {
    // A tile that fails says why, and is tried again when it next scrolls into view.
    await draw(tile).catch(({ message }) => (tile.querySelector('.picture').textContent = message));
    waiting.delete(tile);
  }
  isDrawing = false;
}

/** Draws the still of a tile, whose `data-name` is its prompt, once it is nearly in view. */
export const drawWhenSeen = (tile) => observer.observe(tile);
