import { add } from '../../../library/modelling/placement.ts';
import { speakingSeconds } from '../../../screenplay/speech.ts';
import { clamp } from '../../block/group.ts';
import { metresOf } from '../../lines.ts';
import { isOneOf } from '../../one-of.ts';
import type { Event } from '../deed.ts';
import { isPortable, mouthOf } from '../hands.ts';
import { hasFront, sideOf, summitOf, yawAtEase } from '../spots.ts';
import { face } from '../travel.ts';
import { holdUp } from './handheld.ts';

/** Time to find a line, and then to read each of its characters. */
const READING = { least: 1.6, start: 0.9, character: 0.06, most: 14 };

export const words: Event<'words'> = (story, { verb, beat, doer, what, to, tool, turn }) => {
  const { text = '', feels } = beat;
  const seconds = clamp(READING.start + [...text].length * READING.character, READING.least, READING.most);
  const speaker = isOneOf(verb.as, ['speech', 'thought']) && doer?.isShown ? doer : undefined;
  const as = speaker || verb.as === 'title' ? verb.as : 'caption';
  const line = { as, text, feels: feels ?? speaker?.feeling, from: story.now, to: story.now + seconds };
  if (speaker) {
    const listener =
      to ??
      what ??
      story.bodies.find((body) => body.isLiving && body.isShown && body !== speaker && body.actor.id);
    if (listener && verb.as === 'speech') {
      story.meanwhile(() => face(story, listener, speaker.center));
      if (hasFront(speaker) && !speaker.place.mount && !speaker.place.tilt && !speaker.keeps('stance'))
        story.meanwhile(() =>
          story.adjust(speaker, 0.25, { yaw: yawAtEase(speaker, sideOf(listener.center, speaker.center)) }),
        );
    }
    if (verb.as === 'speech') story.pose(speaker, 'speak', text ? speakingSeconds(line) : seconds);
    if (tool && !tool.isLiving && isPortable(tool, speaker))
      story.meanwhile(() => holdUp(story, speaker, tool, 'at the ear'));
    const lips = add(mouthOf(speaker), [Math.sign(speaker.yaw) * 0.7, 0, 0.3]);
    const toward = add(lips, [Math.sign(speaker.yaw) * 1.2, 0.4, 0]);
    if (!text && verb.as === 'speech') story.puff('noise', lips, 0.9, { toward }, seconds - 0.4);
    else if (!text) story.puff('bubbles', add(summitOf(speaker), [0.6, -0.2, 0]), 0.8, {}, seconds - 0.4);
    // The bubble needs room over the speaker's head.
    if (text)
      story.coverage.see({
        min: speaker.center,
        max: add(speaker.center, [0, speaker.height * 0.5 + 1.3, 0]),
      });
  }
  if (text.trim() && turn === 0)
    story.lines.push({ ...line, figure: speaker?.index, metres: speaker && metresOf(speaker.actor) });
  story.wait(seconds);
};
