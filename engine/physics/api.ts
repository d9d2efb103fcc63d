export type { BodyType } from './body';
export type { BodyShape, ShapeGeometry, ShapeOptions } from './body-shape';
export { Collider, type ColliderOptions } from './collider';
export type { CollisionEvent, ContactEvent, HitEvent } from './events';
export { DistanceJoint, type DistanceJointOptions } from './joints/distance';
export { Joint, type JointOptions } from './joints/joint';
export { MouseJoint, type MouseJointOptions } from './joints/mouse';
export { RevoluteJoint, type RevoluteJointOptions } from './joints/revolute';
export { WeldJoint, type WeldJointOptions } from './joints/weld';
export type { Physics, QueryBoxOptions } from './physics';
export type { RayHit } from './queries';
export type { ColliderShape } from './shapes';
export type { FlowField, FlowGrid } from './steering/flow-field';
export type { Neighbors } from './steering/neighbors';
export type {
  FollowPathOptions,
  PathForce,
  SteeringOptions,
  WallAvoidanceOptions,
  WanderOptions,
} from './steering/options';
export type { Steering } from './steering/steering';
