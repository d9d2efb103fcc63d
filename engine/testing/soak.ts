/** Whether tests of endurance go their full length, as under `npm run test:soak`. `npm test` has no time for that. */
export const IS_SOAK = process.env.npm_lifecycle_event === 'test:soak';
