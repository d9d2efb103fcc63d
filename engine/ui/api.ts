export { readout, tune, type Tuned, type TuneSpec } from './tune';
