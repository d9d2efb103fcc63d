import type { Seeker } from '../enemies/seeker';
import { sounds } from '../sounds';
import { Blast, Shell } from './area';
import { Beam, Lightning } from './beam';
import { Projectile } from './projectile';

/** One use of a weapon, from (x, y). */
export interface Shot extends Vec2 {
  target: Seeker;
  damage: number;
  color: Color;
  /** 1 as a rule. A stronger shot is bigger too. */
  size: number;
}

export interface Weapon {
  color: Color;
  /** In pixels. */
  range: number;
  /** Seconds between shots. */
  reload: number;
  damage: number;
  sound: (from: Vec2) => void;
  fire: (shot: Shot) => GameObject;
}

// Projectiles are green, areas purple and beams blue, on the train and on the ground alike.

export const bow: Weapon = {
  color: colors.green,
  range: 90,
  reload: 0.9,
  damage: 4,
  sound: sounds.arrow,
  fire: (shot) => new Projectile({ ...shot, pierce: 1 }),
};

export const hex: Weapon = {
  color: colors.purple,
  range: 80,
  reload: 1.8,
  damage: 6,
  sound: sounds.blast,
  fire: (shot) => new Blast(shot),
};

export const lance: Weapon = {
  color: colors.blue,
  range: 105,
  reload: 2,
  damage: 7,
  sound: sounds.beam,
  fire: (shot) => new Beam(shot),
};

export const gun: Weapon = {
  color: lighten(colors.green, 1.2),
  range: 62,
  reload: 0.42,
  damage: 4,
  sound: sounds.bullet,
  fire: (shot) => new Projectile({ ...shot, pierce: 0 }),
};

export const spark: Weapon = {
  color: lighten(colors.blue2, 1.25),
  range: 54,
  reload: 1.1,
  damage: 3,
  sound: sounds.zap,
  fire: (shot) => new Lightning(shot),
};

export const bomb: Weapon = {
  color: lighten(colors.purple, 1.2),
  range: 125,
  reload: 2.6,
  damage: 11,
  sound: sounds.lob,
  fire: (shot) => new Shell(shot),
};
