/** A long job that can be spread over frames. It yields its cost since it last did, in samples synthesised. */
export type Work<Result> = Generator<number, Result>;

/** Samples between two yields. */
export const SLICE = 8192;

/** What copying a sample costs, against synthesising one. */
export const COPY_COST = 0.1;
