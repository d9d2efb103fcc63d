<script lang="ts">
  import { controlValue } from '../../engine/ui/panel';
  import type { Player } from './player';

  const { player, reserved }: { player: Player; reserved: number } = $props();

  const id = $props.id();
  const controls = $derived($player.controls);
  const readouts = $derived($player.readouts);
  const tuning = $derived(new Map(Object.entries($player.project.tuning)));
  const spare = $derived(Math.max(0, reserved - controls.length - readouts.length));
</script>

<div class="player-panel">
  {#each controls as control, index (index)}
    {@const value = controlValue(control, tuning.get(control.name))}
    {@const field = `${id}-${index}`}
    <div class="player-cell">
      {#if control.kind === 'button'}
        <button type="button" onclick={() => player.pushButton(control.name)}>{control.name}</button
        >
      {:else}
        <label for={field} title={control.name}>{control.name}</label>
      {/if}
      {#if control.kind === 'slider'}
        <input
          id={field}
          type="range"
          min={control.min}
          max={control.max}
          step={control.step}
          {value}
          oninput={(event) => player.setControl(control, event.currentTarget.valueAsNumber)}
        />
        <span class="player-value" aria-hidden="true">{value}</span>
      {:else if control.kind === 'choice'}
        <select
          id={field}
          {value}
          onchange={(event) => player.setControl(control, event.currentTarget.value)}
        >
          {#each control.choices as choice, place (place)}<option value={choice}>{choice}</option
            >{/each}
        </select>
      {:else if control.kind === 'switch'}
        <input
          id={field}
          type="checkbox"
          checked={value === true}
          onchange={(event) => player.setControl(control, event.currentTarget.checked)}
        />
      {/if}
    </div>
  {/each}
  {#each readouts as [label, text], index (index)}
    <dl class="player-cell">
      <dt title={label}>{label}</dt>
      <dd class="player-value" title={text}>{text}</dd>
    </dl>
  {/each}
  {#each { length: spare }, index (index)}<div class="player-cell"></div>{/each}
</div>
