<script lang="ts">
  import type { PanelSize } from '../compiler/panel-size';
  import Control from './Control.svelte';
  import type { Player } from './player';

  const { player, reserve }: { player: Player; reserve: PanelSize } = $props();

  const controls = $derived($player.controls);
  const readouts = $derived($player.readouts);
  const tuning = $derived(new Map(Object.entries($player.project.tuning)));
  const buttons = $derived(controls.filter(({ kind }) => kind === 'button').length);
  const spare = $derived(
    Math.max(0, reserve.cells + reserve.buttons - controls.length - readouts.length),
  );

  function push(name: string, event: MouseEvent): void {
    player.pushButton(name);
    // After a click, the keys belong to the game. Someone who tabbed here keeps their place.
    if (event.detail > 0 && $player.claims.length > 0) player.focus();
  }
</script>

<div class={['player-panel', { stopped: $player.problem }]}>
  {#each controls as control, index (index)}
    <Control
      {control}
      given={tuning.get(control.name)}
      onChange={(value) => player.setControl(control, value)}
      onPush={(event) => push(control.name, event)}
    />
  {/each}
  {#each readouts as [label, text], index (index)}
    <dl class="player-cell">
      <dt title={label}>{label}</dt>
      <dd class="player-value" title={text}>{text}</dd>
    </dl>
  {/each}
  {#each { length: spare }, index (index)}<div
      class={['player-cell', { small: buttons + index < reserve.buttons }]}
    ></div>{/each}
</div>
