import { type Breed, brood, brute, dart, queen, seeker } from './breeds';

export interface Wave {
  /** What its announcement says. */
  news: string;
  /** How many sides it comes from. */
  gates: number;
  /** In order of arrival, and dealt to the gates in turn. */
  packs: [breed: Breed, count: number][];
}

// prettier-ignore
export const schedule: Wave[] = [
  { news: 'Guard the core', gates: 1,
    packs: [[seeker, 4], [seeker, 4], [seeker, 5]] },
  { news: 'From two sides', gates: 2,
    packs: [[seeker, 5], [seeker, 5], [seeker, 6], [seeker, 6]] },
  { news: 'Darts are quick', gates: 2,
    packs: [[dart, 7], [seeker, 7], [seeker, 7], [dart, 8], [dart, 8]] },
  { news: 'Brutes wreck buildings', gates: 3,
    packs: [[seeker, 8], [brute, 1], [seeker, 8], [dart, 10], [brute, 2], [seeker, 8]] },
  { news: 'Broods burst into darts', gates: 3,
    packs: [[brood, 3], [seeker, 12], [brood, 3], [seeker, 12], [brute, 2], [seeker, 12], [brood, 3]] },
  { news: 'A swarm', gates: 4,
    packs: [[dart, 18], [seeker, 16], [dart, 18], [seeker, 16], [dart, 20], [seeker, 16], [dart, 20]] },
  { news: 'A siege', gates: 3,
    packs: [[brute, 3], [seeker, 18], [brute, 3], [seeker, 18], [brood, 5], [seeker, 18], [brute, 4]] },
  { news: 'From every side', gates: 6,
    packs: [[seeker, 20], [dart, 20], [brood, 5], [seeker, 20], [brute, 4], [seeker, 20], [dart, 20], [seeker, 20]] },
  { news: 'The horde', gates: 5,
    packs: [[seeker, 26], [brute, 4], [seeker, 26], [brood, 6], [seeker, 26], [dart, 24], [brute, 5], [seeker, 26]] },
  { news: 'Keep the queen from the core', gates: 4,
    packs: [[queen, 1], [seeker, 20], [brute, 3], [seeker, 20], [brood, 5], [seeker, 20], [brute, 3]] },
];
