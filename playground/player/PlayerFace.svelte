<script lang="ts">
  import { untrack } from 'svelte';
  import { NO_PANEL } from '../compiler/no-panel';
  import type { Span } from '../timeline/capture/clip';
  import CaptureButton from '../timeline/CaptureButton.svelte';
  import Timeline from '../timeline/Timeline.svelte';
  import ConsoleLines from './ConsoleLines.svelte';
  import type { PlayerSetup } from './element';
  import Panel from './Panel.svelte';
  import type { Player } from './player';
  import Stage from './Stage.svelte';
  import Toolbar from './Toolbar.svelte';

  type Props = Omit<PlayerSetup, 'project' | 'program'> & { player: Player };
  const { player, reserve, base, inPlayground = false, Tools, onReveal }: Props = $props();

  let stage: Stage;
  let toolbar: Toolbar;
  let enlarged = $state(false);
  let span = $state.raw<Span>();
  const firstFiles = untrack(() => player.view.project.files);
  // In the playground the code may become another game's altogether.
  const isRewritten = $derived(inPlayground && $player.project.files !== firstFiles);
  const lines = $derived($player.lines);
  // Once shown, the console stays, so that a restart does not make the page jump.
  let hasPrinted = $state(false);
  $effect(() => {
    if (lines.length > 0) hasPrinted = true;
  });
</script>

<div class="player-top">
  <Stage bind:this={stage} bind:enlarged {player} {onReveal} onReport={() => toolbar.share(true)} />
  {#if enlarged}
    <!-- The stage has the timeline meanwhile. -->
    <div class="timeline"></div>
  {:else}
    <Timeline {player} {span}><CaptureButton {player} {inPlayground} bind:span /></Timeline>
  {/if}
  <Toolbar
    bind:this={toolbar}
    {player}
    {base}
    {inPlayground}
    onPlay={() => stage.bringIntoView()}
    onFullscreen={() => stage.enterFullscreen()}
  />
</div>
<Panel {player} reserve={isRewritten ? NO_PANEL : reserve} />
{#if Tools}
  <Tools {player} {onReveal} />
{:else}
  <ConsoleLines {lines} {onReveal} shown={reserve.console || hasPrinted} />
{/if}
