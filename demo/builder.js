const form = document.querySelector('form');
const fields = form.elements;
const preview = document.querySelector('#preview');
const snippet = document.querySelector('#snippet');
const status = document.querySelector('#status');

/** Each attribute that the form asks for. An empty text is one that needs no value. */
function chosenAttributes(isGame) {
  const colors = [...form.querySelectorAll('[type=color]')].filter(
    (input) => isGame && input.value !== input.defaultValue,
  );
  const style = [
    'display:block',
    `height:${fields.height.valueAsNumber}px`,
    ...(fields.width.value ? [`max-width:${fields.width.valueAsNumber}px`] : []),
    ...colors.map(({ name, value }) => `${name}:${value}`),
  ];
  // The comma makes a list of what would otherwise be read as a set's name.
  const challenges = fields.set.value || fields.own.value.trim().replace(/^[\w-]+$/, '$&,');
  const attributes = {
    [isGame ? 'initial-prompt' : 'prompt']: fields.prompt.value.trim() || false,
    'challenge-set': isGame && !['classic', ''].includes(challenges) && challenges,
    seed: fields.seed.value !== '' && String(fields.seed.valueAsNumber),
    'storage-key': isGame && fields.remember.checked && 'my-game',
    plain: fields.plain.checked && '',
    style: style.join(';'),
  };
  return Object.entries(attributes).filter(([, value]) => value !== false);
}

/** Changes only what differs, so that the clip plays on. */
function applyTo(element, attributes) {
  const wanted = new Map(attributes);
  for (const name of element.getAttributeNames()) if (!wanted.has(name)) element.removeAttribute(name);
  for (const [name, value] of wanted)
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** Written by the browser, which escapes it. The document is inert, so nothing in it runs or loads. */
function markupOf(tag, attributes) {
  const element = document.implementation.createHTMLDocument().createElement(tag);
  applyTo(element, attributes);
  return element.outerHTML;
}

function update() {
  const tag = fields.tag.value;
  const isGame = tag === 'prompt-flicks';
  fields.game.hidden = fields.look.hidden = !isGame;
  document.querySelector('#own').hidden = fields.set.value !== '';
  const invalid = form.querySelector('input:invalid');
  status.textContent = invalid ? `${invalid.labels[0].textContent.trim()}: ${invalid.validationMessage}` : '';
  if (invalid) return;

  const attributes = chosenAttributes(isGame);
  const script = Object.entries({ type: 'module', src: fields.script.value.trim() });
  snippet.textContent = `${markupOf('script', script)}\n${markupOf(tag, attributes)}`;
  if (preview.firstElementChild?.localName !== tag) preview.replaceChildren(document.createElement(tag));
  // A preview stores nothing.
  applyTo(
    preview.firstElementChild,
    attributes.filter(([name]) => name !== 'storage-key'),
  );
}

async function copy() {
  try {
    await navigator.clipboard.writeText(snippet.textContent);
    status.textContent = 'Copied.';
  } catch {
    getSelection().selectAllChildren(snippet);
    status.textContent = 'This browser blocks copying. The code is selected: copy it yourself.';
  }
}

fields.script.defaultValue = new URL('dist/prompt-flicks.js', import.meta.url).href;
form.addEventListener('input', update);
document.querySelector('#copy').addEventListener('click', copy);
update();
