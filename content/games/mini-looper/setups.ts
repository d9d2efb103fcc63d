import { bow, hex, lance, type Weapon } from './attacks/weapons';
import { coil, type Design, gears, forge, mortar, turret } from './buildings/designs';

/** How a run begins. */
export interface Setup {
  /** Announced in place of its first wave. */
  banner?: [title: string, news: string];
  wave: number;
  /** How many seekers are on the field already. With any, the wave comes without a warning. */
  crowd?: number;
  gold: number;
  weapons: Weapon[];
  /** Columns and rows count from the core. */
  buildings: [design: Design, column: number, row: number][];
  /** Of those buildings. */
  level: number;
}

export const newGame: Setup = {
  wave: 1,
  gold: 50,
  weapons: [bow, hex, lance],
  buildings: [],
  level: 1,
};

/** Joins a run that is well under way, with gold to spend. */
// prettier-ignore
export const midBattle: Setup = {
  ...newGame,
  wave: 6,
  crowd: 44,
  gold: 400,
  buildings: [
    [turret, 2, 0], [forge, 6, 1], [mortar, 0, -1], [coil, -2, 0], [gears, 3, 2], [turret, -4, 1],
  ],
  level: 2,
};

const lateGame = { wave: 8, gold: 0, level: 3 };

/** A train of archers, driven so hard that it sprays arrows all the way round. */
// prettier-ignore
export const arrowStorm: Setup = {
  ...lateGame,
  banner: ['ARROW STORM', 'Archers who never stop'],
  weapons: [bow],
  buildings: [
    [gears, 6, 1], [gears, 2, 2], [gears, -2, 2], [gears, -6, 1], [gears, -3, -3], [gears, 4, -2],
    [forge, 4, 2], [forge, -3, 0], [forge, 1, -2],
    [turret, -1, 0], [turret, 1, 0], [turret, 0, -1], [turret, 0, 1],
  ],
};

/** Nothing is aimed: blasts and shells flatten whole packs. */
// prettier-ignore
export const bombardment: Setup = {
  ...lateGame,
  banner: ['BOMBARDMENT', 'Whole packs at a blow'],
  weapons: [hex],
  buildings: [
    [mortar, -1, 0], [mortar, 1, 0], [mortar, 0, -1], [mortar, 0, 1], [mortar, 2, -1], [mortar, -2, 1],
    [mortar, 2, 1], [mortar, -2, -1],
    [forge, 6, 1], [forge, -4, 3], [forge, -1, -3], [gears, 4, -2], [gears, 2, 2], [gears, -3, 0],
  ],
};

/** Coils hold seekers still, for a train of beams to cut through them. */
// prettier-ignore
export const lightShow: Setup = {
  ...lateGame,
  banner: ['LIGHT SHOW', 'Coils chill, and beams cut'],
  weapons: [lance],
  buildings: [
    [coil, -1, 0], [coil, 1, 0], [coil, 0, -2], [coil, 4, 0], [coil, -4, 1], [coil, 2, 1], [coil, -2, -1],
    [forge, 6, 1], [forge, -1, -3], [forge, -2, 2], [gears, -6, 2], [gears, 4, -2], [gears, 3, 2],
  ],
};
