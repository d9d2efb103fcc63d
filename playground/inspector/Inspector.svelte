<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { ToolsProps } from '../player/element';
  import ConsoleTab from './ConsoleTab.svelte';
  import { headline, sampleOf } from './figures';
  import ObjectsTab from './ObjectsTab.svelte';
  import type { ObjectsWatch } from './probe/watch';
  import StatsTab from './StatsTab.svelte';

  const { player, onReveal }: ToolsProps = $props();

  const TABS = ['Console', 'Objects', 'Stats'] as const;
  const uid = $props.id();
  let tab = $state<(typeof TABS)[number]>('Console');
  let height = $state(0);
  let colliders = $state(false);
  let objects = $state.raw<ObjectsWatch>();

  const lines = $derived($player.lines);
  const errors = $derived(
    lines.reduce((sum, { level, count }) => sum + (level === 'error' ? count : 0), 0),
  );
  const stats = $derived($player.stats);
  const drawing = $derived($player.drawing);
  const running = $derived($player.state === 'running');
  const sample = $derived(sampleOf(stats, drawing, running));
  const showsObjects = $derived(tab === 'Objects' && height > 0);

  $effect(() => player.watch({ colliders, objects: showsObjects ? objects : undefined }));
  onDestroy(() => player.watch(undefined));

  function press(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const index = TABS.indexOf(tab);
    const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    tab = TABS.at(next % TABS.length)!;
    document.getElementById(`${uid}-${tab}-tab`)?.focus();
  }
</script>

<section class="inspector" aria-label="Inspector" bind:offsetHeight={height}>
  <div class="inspector-bar">
    <div role="tablist" aria-label="Inspector">
      {#each TABS as name (name)}
        <button
          type="button"
          role="tab"
          id="{uid}-{name}-tab"
          aria-controls="{uid}-{name}"
          aria-selected={name === tab}
          tabindex={name === tab ? 0 : -1}
          onclick={() => (tab = name)}
          onkeydown={press}
        >
          {name}
          {#if name === 'Console' && tab !== name && errors > 0}
            <span class="inspector-errors" title="Errors">{errors > 99 ? '99+' : errors}</span>
          {/if}
        </button>
      {/each}
    </div>
    <p class="inspector-headline">
      {#each headline(sample) as figure, index (index)}<span>{figure}</span>{/each}
    </p>
    <button
      type="button"
      class="inspector-toggle"
      aria-pressed={colliders}
      onclick={() => (colliders = !colliders)}
    >
      Colliders
    </button>
  </div>
  {#each TABS as name (name)}
    <div
      class="inspector-panel"
      role="tabpanel"
      id="{uid}-{name}"
      aria-labelledby="{uid}-{name}-tab"
      hidden={name !== tab}
    >
      {#if name === 'Console'}
        <ConsoleTab {lines} {onReveal} onClear={() => player.clearConsole()} />
      {:else if name === 'Objects'}
        <ObjectsTab
          {player}
          {onReveal}
          shown={showsObjects}
          onWatch={(watch) => (objects = watch)}
        />
      {:else}
        <StatsTab {player} {sample} shown={name === tab} />
      {/if}
    </div>
  {/each}
</section>
