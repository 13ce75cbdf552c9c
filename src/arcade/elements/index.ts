import { define } from '../../elements/shared/define.ts';
import { ArcadeElement } from './arcade.ts';

define('pf-arcade', ArcadeElement);

export { ArcadeElement };
