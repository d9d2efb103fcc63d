<script lang="ts">
  import { MAX_REPLAY_TICKS, type Replay } from '../replay/replay';
  import { exactTime } from '../timeline/time';

  interface Props {
    checked: boolean;
    /** Why it cannot be ticked. */
    obstacle: string | undefined;
    /** What the project holds, once that is known. */
    replay: Replay | undefined;
    /** Of the whole run, in ticks. */
    length: number;
    onChange: (checked: boolean) => void;
  }
  const { checked, obstacle, replay, length, onChange }: Props = $props();

  const id = $props.id();
</script>

<label>
  <input
    type="checkbox"
    {checked}
    disabled={obstacle !== undefined}
    aria-describedby={id}
    onchange={({ currentTarget }) => onChange(currentTarget.checked)}
  />
  Include the recording and this moment
</label>
<p {id} aria-live="polite">
  {#if obstacle}
    {obstacle}
  {:else if !checked}
    To be watched, rewound and taken over.
  {:else if replay?.moment === undefined}
    Gathering the recording…
  {:else}
    A run of {exactTime(replay.ticks)}, which opens paused at {exactTime(replay.moment)}.
    {#if length > MAX_REPLAY_TICKS}
      <b class="long">The limit is one hour, so the rest is left out.</b>
    {/if}
  {/if}
</p>

<style>
  label {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    min-height: 1.5rem;
  }

  label:has(:disabled) {
    color: var(--muted);
  }

  input {
    flex: none;
    width: 1rem;
    height: 1rem;
    margin: 0;
    accent-color: var(--accent);
  }

  p {
    margin: -0.4rem 0 0 1.5rem;
  }
</style>
