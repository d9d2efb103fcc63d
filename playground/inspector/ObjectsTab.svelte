<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { ToolsProps } from '../player/element';
  import { toggle } from '../player/line-detail';
  import RowTree from '../player/RowTree.svelte';
  import { ROOT_ID, type ObjectsWatch } from './probe/watch';

  interface Props extends ToolsProps {
    shown: boolean;
    onWatch: (watch: ObjectsWatch) => void;
  }
  const { player, onReveal, shown, onWatch }: Props = $props();

  const open = new SvelteSet([ROOT_ID]);
  let chosen = $state(ROOT_ID);
  let search = $state('');
  const objects = $derived(shown ? $player.objects : undefined);
  const onToggle = (id: string): void => toggle(open, id);

  $effect(() => onWatch({ open: [...open], chosen, search: search.trim() }));
</script>

{#if shown && $player.state === 'hung'}
  <p class="inspector-note">A run that hung cannot be looked into.</p>
{:else if shown}
  <div class="inspector-objects">
    <div class="inspector-tools">
      <input
        type="search"
        aria-label="Find objects"
        placeholder="Class, name or tag"
        spellcheck="false"
        autocapitalize="off"
        bind:value={search}
      />
    </div>
    <div class="inspector-tree">
      {#if objects?.tree.length}
        <RowTree
          label="Objects"
          rows={objects.tree}
          {open}
          {chosen}
          {onToggle}
          {onReveal}
          onChoose={({ id, kind }) => kind === 'object' && (chosen = id)}
        />
      {:else if objects}
        <p class="inspector-note">No object matches.</p>
      {:else if !$player.starting && $player.state !== 'running'}
        <p class="inspector-note">Run the game to see its objects.</p>
      {/if}
    </div>
    <p class="inspector-title">{objects?.title}</p>
    <div class="inspector-fields">
      {#if objects?.title}
        <RowTree label="Fields" rows={objects.fields} {open} {onToggle} {onReveal} />
      {:else if objects}
        <p class="inspector-note">Choose an object.</p>
      {/if}
    </div>
  </div>
{/if}
