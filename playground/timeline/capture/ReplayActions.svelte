<script lang="ts">
  import type { Player } from '../../player/player';
  import { REPLAY_FILE } from '../../project/folder';
  import { writeReplayFile } from '../../replay/replay-file';
  import { saveFile } from '../../sharing/save';
  import { roughTime } from '../time';
  import { canUndo, changeReplay, demonstrationOf, undoChange } from './replays';

  interface Props {
    player: Player;
    inPlayground: boolean;
    disabled: boolean;
    onWatch: () => void;
  }
  const { player, inPlayground, disabled, onWatch }: Props = $props();

  let section: HTMLElement;
  let failure = $state<string>();
  const replay = $derived($player.project.replay);
  const kind = $derived(replay?.moment === undefined ? 'demonstration' : 'replay');
  const unrecorded = $derived(disabled || $player.length === 0);
  const undoable = $derived(canUndo(player, replay));

  async function download(): Promise<void> {
    saveFile(new Blob([writeReplayFile(await demonstrationOf(player))]), REPLAY_FILE);
  }

  const keep = async (): Promise<void> => changeReplay(player, await demonstrationOf(player));

  function attempt(action: () => Promise<void>): void {
    failure = undefined;
    action().catch((error: Error) => (failure = error.message));
  }

  /** For a button that is about to go. */
  const keepFocus = (): void => section.focus();
</script>

<section bind:this={section} tabindex="-1">
  <div class="sharing-head">Replay</div>
  <div>
    <button
      type="button"
      title="Save this run as {REPLAY_FILE}, for the project's folder"
      disabled={unrecorded}
      onclick={() => attempt(download)}>Download replay</button
    >
    {#if inPlayground}
      <button
        type="button"
        title="The project will play this run until someone takes over"
        disabled={unrecorded}
        onclick={() => attempt(keep)}>Keep as demonstration</button
      >
    {/if}
  </div>
  <p aria-live="polite">
    {#if replay}
      <span>
        The project's {kind} lasts {roughTime(replay.ticks)}.
      </span>
      <button type="button" {disabled} onclick={() => (player.watchReplay(), onWatch())}>
        Watch it
      </button>
      {#if inPlayground}
        <button
          type="button"
          {disabled}
          onclick={() => (keepFocus(), changeReplay(player, undefined))}>Remove</button
        >
      {/if}
    {:else if undoable}
      <span>The project now has no replay.</span>
    {/if}
    {#if undoable}
      <button type="button" {disabled} onclick={() => (keepFocus(), undoChange(player))}>
        Undo
      </button>
    {/if}
  </p>
  {#if failure}<p role="alert">{failure}</p>{/if}
</section>

<style>
  section {
    outline: 0;
  }

  section > * {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
  }

  section > p:not([role], :has(span)) {
    margin-top: -0.5rem;
  }

  span {
    flex: 1 1 auto;
  }

  button {
    color: var(--text);
  }

  button:disabled {
    opacity: 0.5;
  }
</style>
