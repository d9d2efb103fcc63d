export { Camera } from './camera';
