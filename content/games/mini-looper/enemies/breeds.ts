export interface Breed {
  size: readonly [length: number, width: number];
  health: number;
  /** Pixels a second. */
  speed: number;
  /** What it does to the core as it dies on it, and to a building with each bite. */
  damage: number;
  gold: number;
  /** Divides knockback and chill. */
  weight: number;
  /** Whether it goes out of its way for buildings. */
  wrecks?: boolean;
  /** How many darts it bursts into. */
  young?: number;
}

export const seeker: Breed = { size: [14, 6], health: 8, speed: 30, damage: 4, gold: 2, weight: 1 };

export const dart: Breed = { size: [8, 4], health: 3, speed: 58, damage: 2, gold: 1, weight: 1 };

// prettier-ignore
export const brute: Breed =
  { size: [21, 12], health: 60, speed: 21, damage: 12, gold: 8, weight: 5, wrecks: true };

// prettier-ignore
export const brood: Breed =
  { size: [14, 14], health: 22, speed: 24, damage: 8, gold: 3, weight: 2, young: 4 };

// prettier-ignore
export const queen: Breed =
  { size: [42, 24], health: 1100, speed: 34, damage: 1000, gold: 0, weight: 80 };
