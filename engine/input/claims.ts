import type { Control } from './controls';

/** How the mouse's cursor looks over the game. `'none'` hides it. */
export type Cursor = 'default' | 'none' | 'crosshair' | 'pointer' | 'grab' | 'grabbing';

export const cursors: readonly Cursor[] = [
  'default',
  'none',
  'crosshair',
  'pointer',
  'grab',
  'grabbing',
];

/** What a run asks of its host. `'keyboard'` is every key, and `'pointer'` includes touches. */
export type Claim = Control | 'pointer' | 'keyboard' | 'gamepad' | `cursor:${Cursor}`;
