<script lang="ts">
  import type { PanelControl } from '../../engine/ui/panel';
  import type { PanelSize } from '../compiler/panel-size';
  import Control from './Control.svelte';
  import type { Player } from './player';

  const { player, reserve }: { player: Player; reserve: PanelSize } = $props();

  const settings = $derived($player.controls.filter(({ kind }) => kind !== 'button'));
  const buttons = $derived($player.controls.filter(({ kind }) => kind === 'button'));
  const readouts = $derived($player.readouts);
  const values = $derived($player.recordedTuning ?? $player.project.tuning);
  const tuning = $derived(new Map(Object.entries(values)));

  function push(name: string, event: MouseEvent): void {
    player.pushButton(name);
    // After a click, the keys belong to the game. Someone who tabbed here keeps their place.
    if (event.detail > 0 && $player.claims.length > 0) player.focus();
  }
</script>

{#snippet cells(controls: PanelControl[])}
  {#each controls as control, index (index)}
    <Control
      {control}
      given={tuning.get(control.name)}
      onChange={(value) => player.setControl(control, value)}
      onPush={(event) => push(control.name, event)}
    />
  {/each}
{/snippet}

{#snippet spare(count: number, kind: string)}
  {#each { length: Math.max(0, count) }, index (index)}<div class="player-cell {kind}"></div>{/each}
{/snippet}

<div class={['player-panel', { stopped: $player.problem }]}>
  {@render cells(settings)}
  {@render spare(reserve.settings - settings.length, 'setting')}
  {@render cells(buttons)}
  {@render spare(reserve.buttons - buttons.length, 'push')}
  {#each readouts as [label, text], index (index)}
    <dl class="player-cell readout">
      <dt title={label}>{label}</dt>
      <dd class="player-value" title={text}>{text}</dd>
    </dl>
  {/each}
  {@render spare(reserve.readouts - readouts.length, 'readout')}
</div>
