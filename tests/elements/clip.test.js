import { expect, fixture, html, oneEvent, waitUntil } from '@open-wc/testing';
import { emulateMedia, sendKeys } from '@web/test-runner-commands';
import '../../dist/prompt-flicks.js';
import { countColors, difference, pixelsOf } from '../support/pixels.js';

const until = (condition) => waitUntil(condition, undefined, { timeout: 100_000 });
const failureOf = (promise) =>
  promise.then(
    () => expect.fail('It did not fail.'),
    (error) => error,
  );
const shown = (clip) => pixelsOf(clip.shadowRoot.querySelector('canvas'));

function eventsOf(target, ...types) {
  const events = [];
  for (const type of types) target.addEventListener(type, ({ detail }) => events.push(detail ?? type));
  return events;
}

async function pausedClip(prompt = 'forest robot') {
  const clip = await fixture(html`<pf-clip prompt=${prompt} style="width: 240px"></pf-clip>`);
  clip.pause();
  await oneEvent(clip, 'ready');
  return clip;
}

describe('<pf-clip>', () => {
  afterEach(() => emulateMedia({ reducedMotion: 'no-preference' }));

  it('plays its opening clip from a worker, and says ready once', async () => {
    const clip = await fixture(html`<pf-clip style="width: 160px"></pf-clip>`);
    const ready = eventsOf(clip.parentNode, 'ready');
    await until(async () => (await clip.stats()).framesDrawn > 3);
    expect(clip.screenplay.world).to.equal('space');
    expect(clip.duration).to.equal(clip.screenplay.frames / 30);
    expect(clip.currentTime).to.be.above(0);
    expect(await clip.stats()).to.include({ thread: 'worker', scale: 1 });
    expect((await clip.stats()).drawCalls).to.be.within(1, 30);
    expect(countColors(await shown(clip))).to.be.above(60);
    await clip.show('ocean storm');
    expect(ready).to.deep.equal([{}]);
  });

  it('pauses, seeks and plays as a video does', async () => {
    const clip = await pausedClip();
    const events = eventsOf(clip, 'play', 'pause', 'timeupdate');
    await until(async () => countColors(await shown(clip)) > 60);
    const start = await shown(clip);
    clip.currentTime = 1.25;
    await until(async () => difference(await shown(clip), start) > 0);
    clip.currentTime = clip.duration;
    expect(clip.currentTime).to.equal(0);
    await until(async () => difference(await shown(clip), start) === 0);
    await clip.play();
    clip.pause();
    clip.pause();
    expect(events).to.deep.equal(['timeupdate', 'timeupdate', 'play', 'pause']);
    expect(() => (clip.currentTime = 'soon')).to.throw('number of seconds');
  });

  it('plays a new clip from its start, unless motion is reduced', async () => {
    const clip = await pausedClip();
    await clip.show('snowy alien');
    expect(clip.paused).to.equal(false);
    await emulateMedia({ reducedMotion: 'reduce' });
    await clip.show('ocean storm');
    expect(clip).to.include({ paused: true, currentTime: 0, prompt: 'ocean storm' });
  });

  it('lets the latest request win, and settles them all', async () => {
    const clip = await pausedClip();
    const prepared = await clip.prepare('a castle');
    expect(clip.screenplay.prompt).to.equal('forest robot');
    const results = await Promise.all([
      clip.show('a whale in the desert'),
      clip.present(prepared),
      clip.show('lava robot'),
    ]);
    expect(results[1]).to.equal(false);
    expect(clip.screenplay).to.include({ prompt: 'lava robot', world: 'lava' });
    expect(await clip.present(prepared)).to.equal(true);
    expect(clip.prompt).to.equal('a castle');
  });

  it('follows its attributes, and goes on past bad ones', async () => {
    const clip = await pausedClip();
    const errors = eventsOf(clip, 'clip-error');
    const hashed = clip.screenplay.seed;
    clip.setAttribute('seed', ' 7 ');
    clip.setAttribute('quality', 'HIGH');
    await clip.objects();
    expect(clip.screenplay.seed).to.equal(7);
    await until(async () => (await clip.stats()).tier === 'high');
    clip.setAttribute('seed', '1.5');
    clip.setAttribute('quality', 'best');
    await clip.objects();
    expect(clip.screenplay.seed).to.equal(hashed);
    expect(errors.map(({ code }) => code)).to.deep.equal(['bad-seed', 'bad-quality']);
    expect(errors[0].message).to.contain('whole number');
  });

  it('refuses a prompt past the limit, and keeps its clip', async () => {
    const clip = await pausedClip();
    const errors = eventsOf(clip, 'clip-error');
    expect((await failureOf(clip.show('a'.repeat(10_001)))).code).to.equal('prompt-too-long');
    expect(errors).to.have.length(1);
    expect(clip.screenplay.prompt).to.equal('forest robot');
  });

  it('counts the same objects whatever part of the set is in view', async () => {
    const clip = await pausedClip('three robots in a forest');
    const count = clip.objectCount;
    clip.inset = { top: 0.3, bottom: 0.4 };
    await clip.show('three robots in a forest');
    expect(clip.objectCount).to.equal(count);
    await clip.show('five robots in a forest', { seed: clip.screenplay.seed });
    expect(clip.objectCount).to.equal(count + 2);
  });

  it('lists each figure in CSS pixels, and leaves the title card out when plain', async () => {
    const clip = await pausedClip('three robots');
    const objects = await clip.objects();
    expect(objects.filter(({ thing }) => thing === 'robot')).to.have.length(3);
    expect(clip.objectCount).to.be.at.least(objects.length);
    for (const { rect } of objects) {
      expect(rect.x + rect.width).to.be.within(0, 240.01);
      expect(rect.y + rect.height).to.be.within(0, 135.01);
    }
    const hasTitle = (list) => list.some(({ name }) => name.includes('title'));
    clip.plain = true;
    expect([hasTitle(objects), hasTitle(await clip.objects())]).to.deep.equal([true, false]);
  });

  it('takes the same snapshot for the same prompt, seed and time, without counting it as playback', async () => {
    const clip = await pausedClip();
    const { framesDrawn } = await clip.stats();
    const options = { width: 101, height: 77, time: 2 };
    const snapshot = await pixelsOf(await clip.snapshot(options));
    expect(snapshot).to.include({ width: 101, height: 77 });
    expect(difference(snapshot, await pixelsOf(await clip.still('forest robot', options)))).to.equal(0);
    expect(difference(snapshot, await pixelsOf(await clip.snapshot({ ...options, time: 3 })))).to.be.above(0);
    expect(await clip.stats()).to.include({ framesDrawn });
    expect((await failureOf(clip.snapshot({ width: 5000 }))).message).to.contain('4096');
  });

  it('answers while it is not in a document', async () => {
    const clip = Object.assign(document.createElement('pf-clip'), { prompt: 'a robot' });
    expect((await clip.objects()).map(({ thing }) => thing)).to.contain('robot');
    expect((await clip.snapshot({ width: 32 })).type).to.equal('image/png');
  });

  it('describes its picture, in words that can be replaced', async () => {
    const clip = await pausedClip('two red robots in a forest');
    const name = () => clip.shadowRoot.querySelector('canvas').getAttribute('aria-label');
    expect(name()).to.match(/forest.*red robot.*2/);
    await expect(clip).to.be.accessible();
    clip.text = { describe: ({ world }) => `Szene: ${world}` };
    await clip.updateComplete;
    expect(name()).to.equal('Szene: forest');
  });

  it('steps through its objects by keyboard, cast first, with a marker', async () => {
    const clip = await pausedClip('a robot and an alien');
    const selected = eventsOf(clip, 'object-selected');
    const marker = () => clip.shadowRoot.querySelector('.marker');
    await sendKeys({ press: 'Tab' });
    for (const [index, press] of ['ArrowRight', 'ArrowRight', 'ArrowLeft'].entries()) {
      await sendKeys({ press });
      await until(() => selected.length > index);
    }
    expect(selected.map(({ label }) => label)).to.deep.equal(['robot', 'alien', 'robot']);
    expect(marker().offsetHeight).to.be.above(20);
    await expect(clip).to.be.accessible();
    await sendKeys({ press: 'Escape' });
    expect(marker()).to.equal(null);
    await sendKeys({ press: 'Space' });
    expect(clip.paused).to.equal(false);
  });

  it('is silent until unmuted, then plays a loop as long as the clip from where the clip is', async () => {
    const { start } = AudioBufferSourceNode.prototype;
    const voices = [];
    AudioBufferSourceNode.prototype.start = function (when, offset) {
      voices.push({ node: this, lead: Math.abs(offset - clip.currentTime) % clip.duration });
      start.call(this, when, offset);
    };
    const clip = await pausedClip();
    try {
      // A key press is what lets a page make sound.
      await sendKeys({ press: 'a' });
      clip.currentTime = 2;
      await clip.play();
      expect(voices).to.have.length(0);
      clip.muted = false;
      await until(() => voices.length);
      const [{ node, lead }] = voices;
      expect(node.loop).to.equal(true);
      expect(node.buffer.duration).to.be.closeTo(clip.duration, 0.001);
      expect(Math.min(lead, clip.duration - lead)).to.be.below(1);
      clip.pause();
      await until(() => node.context.state === 'suspended');
      clip.muted = true;
      await until(() => node.context.state === 'closed');
    } finally {
      AudioBufferSourceNode.prototype.start = start;
    }
  });
});
