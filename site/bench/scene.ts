import type { Page } from '@playwright/test';
import type { Sampler } from './measure';

/** Sets a scene up in a blank page of its own. `root` is the repository's folder. */
export type Contender = (page: Page, root: string) => Promise<Sampler>;

/** One piece of work, and each way of doing it that is to be timed. */
export interface Scene {
  /** How many samples the median is taken over. With 0 there is only the cold one. */
  rounds: number;
  /** It builds a site or the like, so it runs only when asked for. */
  long?: boolean;
  /** How much game time a sample covers, if its speed is to be given as a multiple of real time. */
  gameMs?: number;
  /** Its contenders go on working between samples, so each has the machine to itself. */
  apart?: boolean;
  contenders: Record<string, Contender>;
}
