<script lang="ts">
  import { ICONS } from './icons';

  /** One of the player's icons, or a `path` on the same grid. */
  const { name, path }: { name?: keyof typeof ICONS; path?: string } = $props();
</script>

<svg class="icon" viewBox="0 0 12 12" aria-hidden="true"><path d={name ? ICONS[name] : path} /></svg
>
