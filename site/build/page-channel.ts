import { channel } from 'node:diagnostics_channel';

/** Carries the route of each file that is made. Astro's pages share no module with the CLI. */
export const pageChannel = channel('anchor:page');
