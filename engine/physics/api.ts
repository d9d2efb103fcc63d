export type { BodyType } from './body';
export { Collider, type ColliderOptions } from './collider';
export type { CollisionEvent, ContactEvent, Physics } from './physics';
export type { ColliderShape } from './shapes';
