export type { UiControls } from './focus';
export type {
  BarOptions,
  ButtonOptions,
  ChoiceOptions,
  LabelOptions,
  ModalOptions,
  PanelOptions,
  SliderOptions,
  WidgetOptions,
  WidgetState,
} from './options';
export { Rect } from './rect';
export type { UiTheme } from './theme';
export { trace, type TraceOptions } from './trace';
export { readout, tune, type Tuned, type TuneSpec } from './tune';
export { Ui } from './ui';
