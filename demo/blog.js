const EVENTS = ['ready', 'clip-rendered', 'challenge-complete', 'object-selected', 'clip-error'];
const MAX_ROWS = 50;

const log = document.querySelector('#events');

function addRow({ type, detail }) {
  const row = document.createElement('li');
  row.dataset.type = type;
  row.append(
    Object.assign(document.createElement('b'), { textContent: type }),
    Object.assign(document.createElement('code'), { textContent: JSON.stringify(detail, null, 1) }),
  );
  log.prepend(row);
  log.children[MAX_ROWS]?.remove();
}

for (const type of EVENTS) document.querySelector('#game').addEventListener(type, addRow);
