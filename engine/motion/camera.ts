import { GameObject } from '../core/game-object';

/** A view on the world. */
export class Camera extends GameObject {}
