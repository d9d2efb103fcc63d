<script lang="ts">
  import { exactTime, parseTime } from '../time';

  interface Props {
    label: string;
    /** Undefined while the text is no time. */
    tick: number | undefined;
    playhead: number;
    onChange: (tick: number | undefined) => void;
  }
  const { label, tick, playhead, onChange }: Props = $props();

  const id = $props.id();
  let typed = $state<string>();
  // What the reader types is left as it is, for as long as it means this tick.
  const text = $derived(
    typed !== undefined && parseTime(typed) === tick ? typed : exactTime(tick ?? 0),
  );
</script>

<div>
  <label for={id}>{label}</label>
  <input
    {id}
    value={text}
    autocomplete="off"
    aria-invalid={tick === undefined}
    oninput={({ currentTarget }) => onChange(parseTime((typed = currentTarget.value)))}
  />
  <button
    type="button"
    aria-label="{label} here"
    title="Use the playhead's time"
    onclick={() => onChange(playhead)}>Here</button
  >
</div>

<style>
  div {
    display: flex;
    flex: 1 1 10rem;
    align-items: center;
  }

  label {
    min-width: 2.6rem;
    padding-right: 0.5rem;
    color: var(--muted);
    text-align: right;
  }

  div:first-child label {
    text-align: left;
  }

  input {
    flex: 1;
    width: 0;
    font: var(--code-font);
  }

  div button[type] {
    padding: 0 0.5rem;
  }
</style>
