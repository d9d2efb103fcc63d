<script lang="ts">
  import { onMount } from 'svelte';
  import { openFragment } from './address';
  import Desk from './Desk.svelte';

  const { base }: { base: string } = $props();

  let opened = $state.raw(openFragment(location.hash));

  onMount(() => {
    const reopen = (): void => void (opened = openFragment(location.hash));
    addEventListener('hashchange', reopen);
    return () => removeEventListener('hashchange', reopen);
  });
</script>

{#if 'project' in opened}
  {#key opened}
    <Desk project={opened.project} {base} />
  {/key}
{:else}
  <div class="workbench-refusal">
    <p role="alert">{opened.refusal}</p>
    <a class="button" href="{base}playground/">Start a new project</a>
  </div>
{/if}
