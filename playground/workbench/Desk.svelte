<script lang="ts">
  import { onMount } from 'svelte';
  import CodePane from '../editor/CodePane.svelte';
  import Inspector from '../inspector/Inspector.svelte';
  import { AnchorPlayerElement } from '../player/element';
  import type { Player } from '../player/player';
  import type { Project } from '../project/project';
  import { AddressWriter } from './address';

  const { project, base }: { project: Project; base: string } = $props();

  let playerElement: HTMLElement;
  let player = $state.raw<Player>();
  let pane = $state.raw<CodePane>();
  let unsaved = $state<string>();
  const address = new AddressWriter((failure) => (unsaved = failure));

  onMount(() => {
    if (!(playerElement instanceof AnchorPlayerElement)) return;
    player = playerElement.setUp({
      project,
      base,
      inPlayground: true,
      Tools: Inspector,
      reserve: { settings: 0, buttons: 0, readouts: 0, console: true },
      onReveal: ({ file, line }) => pane?.show(file).placeCursor(line),
    });
    let written = project;
    player.subscribe((view) => {
      if (view.project !== written) address.schedule((written = view.project));
    });
    return () => address.cancel();
  });

  function beforeUnload(event: BeforeUnloadEvent): void {
    address.flush();
    if (unsaved) event.preventDefault();
  }
</script>

<svelte:window onbeforeunload={beforeUnload} onblur={() => address.flush()} />

<div class="workbench">
  <anchor-player bind:this={playerElement}></anchor-player>
  <div class="code">
    {#if player}<CodePane bind:this={pane} {player} {base} />{/if}
    {#if unsaved}<p class="workbench-unsaved" role="status">{unsaved}</p>{/if}
  </div>
</div>
