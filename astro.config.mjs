// For Astro's own tools, such as `astro check`. The `anchor` command makes the same config itself.
import { astroConfig } from './site/build/astro-config.ts';
import { loadSettings } from './site/build/settings.ts';

export default astroConfig(loadSettings(process.cwd()));
