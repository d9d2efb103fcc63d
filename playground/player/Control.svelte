<script lang="ts">
  import type { TuningValue } from '../../engine/input/events';
  import { controlValue, type PanelControl } from '../../engine/ui/panel';

  interface Props {
    control: PanelControl;
    given: TuningValue | undefined;
    onChange: (value: TuningValue) => void;
    onPush: (event: MouseEvent) => void;
  }
  const { control, given, onChange, onPush }: Props = $props();

  const id = $props.id();
  const value = $derived(controlValue(control, given));
</script>

<div class={['player-cell', control.kind === 'button' ? 'push' : 'setting']}>
  {#if control.kind === 'button'}
    <button type="button" onclick={onPush}>{control.name}</button>
  {:else}
    <label for={id} title={control.name}>{control.name}</label>
  {/if}
  {#if control.kind === 'slider'}
    <input
      {id}
      type="range"
      min={control.min}
      max={control.max}
      step={control.step}
      {value}
      oninput={(event) => onChange(event.currentTarget.valueAsNumber)}
    />
    {#if value === control.initial}
      <span class="player-value" aria-hidden="true">{value}</span>
    {:else}
      <button
        type="button"
        class="player-value"
        title="Put back to {control.initial}"
        onclick={() => onChange(control.initial)}>{value}</button
      >
    {/if}
  {:else if control.kind === 'choice'}
    <select {id} {value} onchange={(event) => onChange(event.currentTarget.value)}>
      {#each control.choices as choice, place (place)}<option value={choice}>{choice}</option
        >{/each}
    </select>
  {:else if control.kind === 'switch'}
    <input
      {id}
      type="checkbox"
      checked={value === true}
      onchange={(event) => onChange(event.currentTarget.checked)}
    />
  {/if}
</div>
