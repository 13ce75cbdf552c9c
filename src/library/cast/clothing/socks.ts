import { onDisplay } from '../../wardrobe/display.ts';

export default onDisplay('socks', { bestYaw: 45 });
