export { Camera } from './camera';
export { Spring, type SpringOptions, type SpringTuning } from './spring';
