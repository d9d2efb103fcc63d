import { floor, symbols, wallArea, wallEdge } from '../layers';
import { Scenery, type Ground } from './scenery';
import { look } from './style';

an.physics.tag('wall');

/** A map's rock: what stops things, and what is seen. Add it to the map, and it dies with it. */
export class Walls extends GameObject<Ground> {
  readonly collider = this.add(new Collider('wall', 'static', { chain: this.props.outline }));
  readonly scenery = new Scenery(this.props, look);

  // Drawing in the early phase lays the floor before any object's `update` puts things on it.
  earlyUpdate(): void {
    this.scenery.restyle(look);
    this.scenery.drawFloor(floor);
    this.scenery.drawRock(wallArea);
    this.scenery.drawEdge(wallEdge);
    this.scenery.drawSymbols(symbols);
  }
}
