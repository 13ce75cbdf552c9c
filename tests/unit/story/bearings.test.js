import { describe, expect, test } from 'vitest';
import { story } from './watch.js';

const [X, Y] = [0, 1];

describe('where a beat starts and ends', () => {
  test.each([
    ['a man pats a scooter and then rides off', 'man', 'scooter'],
    ['a girl picks up a skateboard, steps on it, and then rides away', 'girl', 'skateboard'],
    ['a boy swings on a swing and then waves', 'boy', 'swing set'],
    ['a woman paddles a raft and then waves', 'woman', 'raft'],
  ])('%s, on what is there', async (prompt, rider, mount) => {
    const { shot, screenplay, figureOf, after } = await story(prompt);
    const { mount: seat } = after(screenplay.timeline.length - 1, rider);
    expect(shot.figures[seat.figure]).toBe(figureOf(mount));
  });

  test('what swirls out of a thing is not seen until it does', async () => {
    const { figureOf, after } = await story('a suitcase opens, and then bats swirl out of it');
    expect(figureOf('bat').scale).toBe(0);
    expect(after(1, 'bat').scale).toBeGreaterThan(0);
  });

  test('undergrowth hides whoever goes into it', async () => {
    const { after } = await story('a deer jumps, and then runs into the tall grass');
    expect(after(1, 'deer').scale).toBe(0);
  });

  test('what rolls down a hill into a pond starts at the top', async () => {
    const { figureOf, after } = await story('a barrel rolls down a hill into a pond');
    expect(figureOf('barrel').position[Y]).toBeGreaterThan(1);
    expect(after(0, 'barrel').position[X]).toBeCloseTo(figureOf('pond').position[X], 0);
  });

  test('terrain that something has turned into can be gone up', async () => {
    const { after } = await story('a wizard turns a log into a ramp, and then a boy walks up it');
    expect(after(1, 'boy').position[Y]).toBeGreaterThan(0.3);
  });

  test('a dive that ends in a catch needs no pond', async () => {
    const { screenplay } = await story('a boy throws a ball, and a dog dives and catches it');
    expect(screenplay.cast.map(({ thing }) => thing)).not.toContain('pond');
  });

  test('what has landed on its back can get up again', async () => {
    const { after } = await story('a beetle flips onto its back, and then rights itself');
    expect(after(0, 'beetle').tilt).toBeDefined();
    expect(after(1, 'beetle').tilt).toBeUndefined();
  });

  test('a cat that bumps a thing off a shelf stays up there', async () => {
    const { after } = await story('a cat walks along a shelf, and then bumps a vase off it');
    expect(after(1, 'cat').position[Y]).toBeGreaterThan(1);
  });

  test('a ball that is hit over a fence ends up beyond it', async () => {
    const { figureOf, after } = await story('a girl hits a baseball over a fence, and then waves');
    const beyond = after(0, 'baseball').position[X] - figureOf('fence').position[X];
    expect(beyond * (figureOf('fence').position[X] - figureOf('girl').position[X])).toBeGreaterThan(0);
  });

  test('a mirror shows whoever looks in it', async () => {
    const { shot, screenplay } = await story('a cat walks to a mirror, and then looks in it');
    expect(shot.figures.filter(({ role }) => screenplay.cast[role].thing === 'cat')).toHaveLength(2);
  });
});

describe('handiwork leaves something to show', () => {
  test.each([
    ['a boy wraps a book in paper, and then waves', 'paper wrap'],
    ['a girl ties a ribbon around a jar, and then waves', 'tied band'],
    ['a man drapes a cloth over a chair, and then waves', 'draped sheet'],
    ['a clerk stamps an envelope, and then waves', 'stamp mark'],
    ['a cook mashes a banana, and then waves', 'soft blob'],
  ])('%s', async (prompt, trace) => {
    const { screenplay, figureOf, after } = await story(prompt);
    expect(figureOf(trace).scale).toBe(0);
    expect(after(1, trace).scale).toBeGreaterThan(0);
    expect(screenplay.notes.filter(({ kind }) => kind === 'gesture')).toEqual([]);
  });
});
