import type { PromptFlicksElement } from 'prompt-flicks';
import 'prompt-flicks/react';
import { createRef } from 'react';

<prompt-flicks
  ref={createRef<PromptFlicksElement>()}
  className="wide"
  initial-prompt="a cat"
  challengeSet={[{ title: 'pirate ship', keywords: ['pirate', 'ship'] }]}
  onchallenge-complete={({ detail }) => detail.bonus satisfies number}
>
  <span slot="brand">Mine</span>
</prompt-flicks>;
<pf-clip prompt="a cat" seed={7} plain onclip-error={({ detail }) => detail.code satisfies string} />;
<pf-arcade art-style="pixel" ongame-over={({ detail }) => detail.wave satisfies number} />;
// @ts-expect-error No such quality.
<pf-clip quality="best" />;
