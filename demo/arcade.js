import { readShareLink, shareFragment, takeOf } from './dist/arcade.js';

const arcade = document.querySelector('pf-arcade');
const form = document.querySelector('form');
const problem = form.querySelector('[role=alert]');

/** The fragment is the same one that shares a clip, so every clip's link is also a link to its game. */
function followLink() {
  problem.hidden = true;
  try {
    const { prompt, seed } = readShareLink(location.hash) ?? {};
    Object.assign(arcade, { prompt, seed });
    form.elements.prompt.value = prompt ?? '';
  } catch (error) {
    Object.assign(problem, { hidden: false, textContent: error.message });
  }
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  location.hash = shareFragment(takeOf(form.elements.prompt.value.trim()));
  arcade.focus();
});

addEventListener('hashchange', followLink);
followLink();
