import * as z from 'zod/mini';

/** What a project holds beside its files: a folder's `project.json`, and part of a link. */
export const settingsShape = {
  title: z.string(),
  seed: z.int(),
  tuning: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])),
};
