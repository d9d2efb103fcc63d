import * as z from 'zod/mini';

/** What a project holds beside its files: a folder's `project.json`, and part of a link. */
export const settingsShape = {
  title: z.string(),
  seed: z.int(),
  tuning: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])),
};

const controlSchema = z.strictObject({
  action: z.string(),
  keys: z.optional(z.string()),
  touch: z.optional(z.string()),
  gamepad: z.optional(z.string()),
});

export const aboutShape = {
  /** For a game's own page. */
  description: z.optional(z.string()),
  controls: z.optional(z.array(controlSchema)),
  /** The heading that an example stands under in the gallery. */
  subject: z.optional(z.string()),
};

/** One thing that a player can do, and how it is done on each device, in words. */
export type GameControl = z.infer<typeof controlSchema>;
export type About = z.infer<z.ZodMiniObject<typeof aboutShape>>;
