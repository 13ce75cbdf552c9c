import { shore } from '../scenery/shore.ts';

export default shore('quay', '#e4ddd0', '#9aa3b4');
