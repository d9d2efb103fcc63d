import type { PanelSize } from './panel-size';

export const NO_PANEL: PanelSize = { settings: 0, buttons: 0, readouts: 0, console: false };
