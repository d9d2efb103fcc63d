<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import type { Player } from '../../player/player';
  import Popup from '../../player/Popup.svelte';
  import { fileNameFor } from '../../project/file-name';
  import { saveFile } from '../../sharing/save';
  import { captureClip, captureFrame, shownTick, type Captured } from './capture';
  import Choice from './Choice.svelte';
  import { FORMATS, refusalOf, SCALES, ticksOf, usualSpan, type Format, type Span } from './clip';
  import { openEncoder } from './encoder';
  import { makeRoomBelow, placeClearOfTimeline } from './place';
  import ReplayActions from './ReplayActions.svelte';
  import TimeField from './TimeField.svelte';

  interface Props {
    player: Player;
    inPlayground: boolean;
    onSpan: (span: Span | undefined) => void;
    onClose: () => void;
    onLeave: () => void;
  }
  const { player, inPlayground, onSpan, onClose, onLeave }: Props = $props();

  const NOT_A_TIME = 'Give each time in seconds, as 4.5, or in minutes and seconds, as 1:04.5.';

  let controls: HTMLElement;
  let scale = $state(2);
  let format = $state<Format>('gif');
  let rate = $derived(FORMATS[format].usualRate);
  /** Until the reader sets an end, the span follows the playhead. */
  let chosen = $state.raw<Partial<Span>>();
  let job = $state<{ done: number; count: number; stop: AbortController }>();
  let outcome = $state.raw<{ text: string; failed?: boolean }>();

  const length = $derived($player.length);
  const playhead = $derived(shownTick($player));
  const ends = $derived(chosen ?? usualSpan(playhead, length));
  const { from, to } = $derived(ends);
  const clip = $derived(
    from === undefined || to === undefined ? undefined : { from, to, format, rate, scale },
  );
  const refusal = $derived(clip ? refusalOf(clip, length) : NOT_A_TIME);

  onMount(() => makeRoomBelow(controls.closest('.timeline')!));
  $effect(() => {
    const span = refusal ? undefined : clip;
    untrack(() => onSpan(span));
  });
  onDestroy(() => {
    job?.stop.abort();
    onSpan(undefined);
  });

  /** It stays while it has work to do, and over a scrub, since that is how a span is chosen. */
  function leave(target: Element): void {
    if (!job && !target.closest('.timeline, .player-run-button, .player-pause-button')) onLeave();
  }

  async function save(extension: string, making: Promise<Captured>): Promise<void> {
    outcome = undefined;
    const { signal } = job?.stop ?? {};
    try {
      const { file, width, height } = await making;
      const name = fileNameFor($player.project.title, extension);
      saveFile(file, name);
      const kilobytes = Math.ceil(file.size / 1000).toLocaleString('en');
      outcome = { text: `Saved ${name}: ${width}×${height}, ${kilobytes} kB.` };
    } catch (error) {
      if (!signal?.aborted) outcome = { text: (error as Error).message, failed: true };
    }
  }

  async function saveClip(): Promise<void> {
    if (!clip || refusal) return;
    const stop = new AbortController();
    const { signal } = stop;
    const wanted = clip;
    // The playhead is about to move.
    const before = chosen;
    chosen = ends;
    job = { done: 0, count: ticksOf(wanted).length, stop };
    const encoder = openEncoder(format, signal);
    const onProgress = (done: number): void => void (job!.done = done);
    await save(format, captureClip(player, wanted, { encoder, signal, onProgress }));
    stop.abort();
    job = undefined;
    chosen = before;
  }
</script>

<Popup label="Capture" place={placeClearOfTimeline} {onClose} onLeave={leave}>
  <section bind:this={controls}>
    <div class="sharing-head">Capture</div>
    <fieldset class="row" disabled={job !== undefined || length === 0}>
      <Choice
        label="Scale"
        bind:value={scale}
        options={SCALES.map((each) => [each, `Scale ${each}×`] as const)}
      />
      <button type="button" onclick={() => save('png', captureFrame(player, scale))}>
        Save PNG
      </button>
    </fieldset>
    <fieldset class="row" disabled={job !== undefined}>
      <TimeField
        label="From"
        tick={from}
        {playhead}
        onChange={(tick) => (chosen = { from: tick, to })}
      />
      <TimeField
        label="To"
        tick={to}
        {playhead}
        onChange={(tick) => (chosen = { from, to: tick })}
      />
    </fieldset>
    <div class="row">
      <fieldset class="row" disabled={job !== undefined}>
        <Choice
          label="Format"
          bind:value={format}
          options={Object.entries(FORMATS).map(([key, { name }]) => [key as Format, name] as const)}
        />
        <Choice
          label="Frame rate"
          bind:value={rate}
          options={FORMATS[format].rates.map((each) => [each, `${each} fps`] as const)}
        />
      </fieldset>
      <button
        type="button"
        class={{ lit: !job && !refusal }}
        aria-disabled={!job && refusal !== undefined}
        onclick={() => (job ? job.stop.abort() : saveClip())}
      >
        {job ? 'Cancel' : `Save ${FORMATS[format].name}`}
      </button>
    </div>
    <div class="status">
      {#if job}
        <progress class="timeline-progress" aria-label="Capturing" value={job.done} max={job.count}
        ></progress>
        <p>Frame {job.done + 1} of {job.count}</p>
      {/if}
      <p aria-live="polite" class={{ failed: refusal ?? outcome?.failed }}>
        {job ? '' : (refusal ?? outcome?.text ?? 'Move the playhead to choose. Clips are silent.')}
      </p>
    </div>
  </section>
  <ReplayActions {player} {inPlayground} disabled={job !== undefined} onWatch={onClose} />
</Popup>

<style>
  section :global(:is(select, input)) {
    height: 2.25rem;
    padding: 0 0.4rem;
    border: 1px solid var(--line);
    border-radius: 0;
    background: var(--page);
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  .row > button {
    min-width: 7rem;
    margin-left: auto;
  }

  fieldset:disabled,
  [aria-disabled='true'] {
    opacity: 0.5;
  }

  .status {
    display: flex;
    align-items: center;
    column-gap: 0.75rem;
    min-height: 1lh;
  }

  progress {
    flex: 1;
  }

  .status p {
    font-variant-numeric: tabular-nums;
  }

  .status p.failed {
    color: var(--danger);
  }
</style>
