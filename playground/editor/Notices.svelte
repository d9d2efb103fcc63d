<script lang="ts">
  import type { Problem, SourceLocation } from '../compiler/program';
  import Icon from '../player/Icon.svelte';
  import { undownloaded } from '../undownloaded';
  import type { Notice } from './actions';

  interface Props {
    heldBack: Problem | undefined;
    notice: Notice | undefined;
    /** The language service could not be downloaded. */
    unassisted: boolean;
    onReveal: (at: SourceLocation) => void;
    onRetry: () => void;
    onDismiss: () => void;
  }
  const { heldBack, notice, unassisted, onReveal, onRetry, onDismiss }: Props = $props();

  const at = $derived(heldBack?.stack.at(0));
</script>

<svelte:window ononline={() => unassisted && onRetry()} />

<div class="code-notices" aria-live="polite">
  {#if heldBack}
    <p class="held">
      <span title={heldBack.message}><b>Not run.</b> {heldBack.message}</span>
      {#if at}<button type="button" onclick={() => onReveal(at)}>{at.file}:{at.line}</button>{/if}
    </p>
  {/if}
  {#if unassisted}
    <p>
      <span>{undownloaded('Completion and checks')}</span>
      <button type="button" onclick={onRetry}>Try again</button>
    </p>
  {/if}
  {#if notice}
    <p>
      <span>{notice.text}</span>
      {#if notice.href}<a href={notice.href} target="_blank">Open the reference</a>{/if}
      <button type="button" aria-label="Dismiss" onclick={onDismiss}><Icon name="close" /></button>
    </p>
  {/if}
</div>

<style>
  /* The editor may be taller than the window. */
  .code-notices {
    position: sticky;
    bottom: 0;
  }

  p {
    display: flex;
    align-items: center;
    margin: 0;
    border-top: 1px solid var(--line);
    background: var(--raised);
    color: var(--muted);
    font: 0.8125rem / 1.3 var(--text-face);
  }

  span {
    flex: 1;
    min-width: 0;
    padding: 0.4rem 0.8rem;
  }

  .held span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b {
    color: var(--danger);
    font-weight: 600;
  }

  button,
  a {
    max-width: 50%;
    padding: 0.4rem 0.8rem;
    outline-offset: -2px;
    color: var(--accent);
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }

  button[aria-label] {
    color: inherit;
  }
</style>
