export type { Audio } from './audio';
