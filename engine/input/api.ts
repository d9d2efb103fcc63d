export type { Control, KeyName } from './controls';
export type { ActionOrControl, Input } from './input';
