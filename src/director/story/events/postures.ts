import { add } from '../../../library/modelling/placement.ts';
import type { Posture } from '../../../library/verbs/verb.ts';
import { span, X, Z } from '../../block/group.ts';
import type { Body } from '../body.ts';
import type { Story } from '../story.ts';
import { turnToUs } from '../travel.ts';

/** The share of a sleeper's height by which its middle is above the mattress. */
const BEDDED = 0.17;

export function lieUnder(story: Story, body: Body, shelter: Body): void {
  assume(story, body, 'lie');
  body.shelter = shelter;
}

/** Has a body take up a posture where it is. */
export function assume(story: Story, body: Body, posture: Exclude<Posture, 'stand'>): void {
  const lies = posture === 'lie' || posture === 'sleep';
  body.keep('bearing', story.now);
  if (lies && body.bond === 'riding') {
    body.keep('bearing', story.now, { kind: 'pose', motion: 'antic doze', blend: 0.6 });
    story.feel(body, 'sleepy');
    return story.wait(0.5);
  }
  const bed = body.host && !body.place.mount ? body.host : undefined;
  if (lies && body.thing.plan === 'biped' && !body.place.mount) {
    // A sleeper on two legs lies across its own front.
    const isLengthwise = bed !== undefined && span(bed.box, Z) > span(bed.box, X) * 0.8;
    const yaw = bed ? bed.yaw - (isLengthwise ? 90 : 0) : 8;
    // Its large head sinks into the pillow, or its feet would be in the air.
    const sinks = bed?.thing.category === 'furniture' && !body.place.aloft;
    const position = add(body.place.position, [0, sinks ? body.height * (BEDDED - 0.5) : 0, 0]);
    story.meanwhile(() =>
      story.adjust(body, 0.4, { yaw, tilt: undefined, ...(sinks && { position, aloft: true }) }),
    );
  } else if (bed?.thing.category === 'furniture' && body.place.aloft && body.bond === 'on') {
    const position = add(body.place.position, [0, body.height * (0.5 - BEDDED), 0]);
    story.meanwhile(() => story.adjust(body, 0.4, { yaw: bed.yaw * 0.6, position, aloft: undefined }));
  } else if (body.isFallen) story.meanwhile(() => story.adjust(body, 0.4, { tilt: undefined }));
  else turnToUs(story, body);
  body.keep('stance', story.now, { kind: 'play', motion: lies ? 'sleep' : posture, blend: 0.45 });
  body.keep(
    'eyes',
    story.now,
    posture === 'lie' ? { kind: 'pose', motion: 'awake', blend: 0.45 } : undefined,
  );
  story.wait(0.5);
}
