// The engine as a module, for a page of your own: anchor-playground/engine.
export * from './api';
