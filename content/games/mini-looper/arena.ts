import { Building } from './buildings/building';
import type { Design } from './buildings/designs';
import { Core } from './core';
import { type Breed, queen } from './enemies/breeds';
import { Queen } from './enemies/queen';
import { Seeker } from './enemies/seeker';
import { Waves } from './enemies/waves';
import { cell, CENTRE } from './plots';
import { Purse } from './purse';
import type { Setup } from './setups';
import { sounds } from './sounds';
import { Train, type TrainSettings } from './train';

an.physics.collide('seeker', 'seeker');
an.physics.collide('seeker', 'building');
an.physics.collide('seeker', 'core');

export type Outcome = 'victory' | 'defeat';

/** One run, and everything on its field. It does not know who is playing. */
export class Arena extends GameObject<{ setup: Setup; settings: TrainSettings }> {
  readonly core = this.add(new Core(CENTRE));
  readonly train = this.add(
    new Train({ weapons: this.props.setup.weapons, settings: this.props.settings }),
  );
  readonly purse = this.add(new Purse({ x: 12, y: 254, gold: this.props.setup.gold }));
  readonly waves: Waves = this.add(new Waves({ arena: this, first: this.props.setup.wave }));
  kills = 0;
  outcome?: Outcome;
  private readonly town = this.add(new GameObject());

  constructor(props: Arena['props'] & ObjectInit) {
    super(props);
    for (const [design, column, row] of props.setup.buildings) {
      this.erect(design, cell(column, row), props.setup.level);
    }
    this.add(new Timer()).every(0.15, () => {
      for (const { a: seeker, b: building } of an.physics.contacts(Seeker, Building)) {
        if (!building.dead) seeker.bite(building);
      }
    });
  }

  get buildings(): Building[] {
    return this.town.children.filter((building) => !building.dead) as Building[];
  }

  erect(design: Design, { x, y }: Vec2, level = 1): void {
    this.town.add(new Building({ x, y, design, level, train: this.train }));
  }

  spawn(breed: Breed, { x, y }: Vec2): Seeker {
    const Kind = breed === queen ? Queen : Seeker;
    return this.add(new Kind({ x, y, breed, arena: this }));
  }

  update(): void {
    for (const { a: seeker, b: core } of an.physics.collisionBegin(Seeker, Core)) {
      if (seeker.dead || core.dead) continue;
      seeker.pop();
      core.hurt(seeker.breed.damage);
      if (core.dead) this.end('defeat');
    }
  }

  end(outcome: Outcome): void {
    this.outcome = outcome;
    this.waves.kill();
    an.slow(0.2, 1.5);
    an.audio.stopMusic({ fadeOut: 0.4 });
    sounds[outcome]();
  }
}
