import { bodyIcon, emojiIcon, springIcon, timerIcon, type Icon } from './icons';

/** A place in the tree. It holds a real object, and knows how to make another when that one dies. */
export class Branch {
  object: GameObject | undefined;
  parent: Branch | undefined;
  /** When its present object was made, in seconds. */
  born = 0;

  constructor(
    readonly name: string,
    private readonly make: () => GameObject,
    readonly children: Branch[] = [],
  ) {
    for (const child of children) child.parent = this;
  }

  get alive(): boolean {
    return this.object?.dead === false;
  }

  /** The engine's own objects have a symbol, and the rest go by the emoji of their name. */
  get icon(): Icon {
    if (this.object instanceof Collider) return bodyIcon;
    if (this.object instanceof Spring) return springIcon;
    if (this.object instanceof Timer) return timerIcon;
    return emojiIcon(emojiNames.find((name) => name === this.name) ?? 'trophy');
  }

  /** This branch and all those under it, parents first. */
  all(): Branch[] {
    return [this, ...this.children.flatMap((child) => child.all())];
  }

  /** Makes its object, and adds that to its parent's. The engine calls `onDestroy` in due course. */
  grow(onDestroy: (branch: Branch) => void): void {
    this.object = (this.parent?.object ?? an).add(this.make());
    this.object.destroy = () => onDestroy(this);
    this.born = an.time;
  }
}
