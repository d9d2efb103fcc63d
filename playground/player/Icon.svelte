<script lang="ts">
  import { ICONS } from './icons';

  const { name }: { name: keyof typeof ICONS } = $props();
</script>

<svg class="icon" viewBox="0 0 12 12" aria-hidden="true"><path d={ICONS[name]} /></svg>
