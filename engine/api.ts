// What scripts use. Inside a run, every value and type exported here is global.
export * from './core/api';
export * from './math/api';
export * from './motion/api';
export * from './graphics/api';
export * from './physics/api';
export * from './input/api';
export * from './audio/api';
export * from './ui/api';
