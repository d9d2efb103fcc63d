// Each checker misses errors that the others find.
import { spawnSync } from 'node:child_process';

const checks = [
  'astro check --minimumFailingSeverity warning',
  'svelte-check --fail-on-warnings --tsconfig tsconfig.json',
  'tsc --project content',
];
const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' };

for (const check of checks) {
  if (spawnSync(check, { shell: true, stdio: 'inherit', env }).status !== 0) process.exit(1);
}
