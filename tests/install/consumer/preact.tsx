import 'prompt-flicks/preact';

<prompt-flicks class="wide" seed={7} onclip-rendered={({ detail }) => detail.score satisfies number} />;
// @ts-expect-error No such quality.
<pf-clip quality="best" />;
