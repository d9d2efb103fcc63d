/** What the reader wants to see of a run. It outlasts runs, and never changes one. */
export interface Watch {
  colliders: boolean;
  /** Undefined while the objects are out of view. */
  objects: ObjectsWatch | undefined;
}

export interface ObjectsWatch {
  /** The ids of the open rows, of objects and of fields. */
  open: string[];
  chosen: string;
  /** If not empty, the objects with this in their class, name or tags are listed in place of the tree. */
  search: string;
}

export const ROOT_ID = 'an';
/** How often figures and objects are sent while a game runs. */
export const SAMPLE_MS = 250;
export const MAX_OUTLINE_LENGTH = 1_000_000;
