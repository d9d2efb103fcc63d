// Only Astro's checker reads `.astro`, and only Svelte's reads `.svelte`. That takes the plain TypeScript too.
import { spawnSync } from 'node:child_process';

const checks = [
  'astro check --noSync --tsconfig site/tsconfig.astro.json --minimumFailingSeverity warning',
  'svelte-check --fail-on-warnings --tsconfig tsconfig.json',
  'tsc --project content',
];
const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' };

for (const check of checks) {
  if (spawnSync(check, { shell: true, stdio: 'inherit', env }).status !== 0) process.exit(1);
}
