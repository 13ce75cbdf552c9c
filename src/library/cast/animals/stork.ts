import { CHARCOAL, WHITE } from '../../plans/palette.ts';
import { wader } from '../../plans/wader.ts';

export default wader(WHITE, CHARCOAL, ['#f2543d', '#f2543d'], [], { metres: 1.2 });
