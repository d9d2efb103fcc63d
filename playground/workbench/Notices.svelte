<script lang="ts">
  import type { Notice } from '../files/actions';
  import Icon from '../player/Icon.svelte';

  /** The newest is shown. Those under it that can be undone come back one by one. */
  let notices = $state.raw<Notice[]>([]);
  const newest = $derived(notices.at(-1));

  export function add(notice: Notice): void {
    notices = [...notices.filter(({ undo }) => undo), notice];
  }

  function undo(notice: Notice): void {
    notices = notices.slice(0, -1);
    notice.undo!();
  }
</script>

<div class="notices" role="status">
  {#if newest}
    <div class={['notice', { problem: newest.isProblem }]}>
      <p>{newest.text}</p>
      {#if newest.undo}<button type="button" onclick={() => undo(newest)}>Undo</button>{/if}
      <button
        type="button"
        aria-label="Dismiss"
        onclick={() => (notices = newest.undo ? [] : notices.slice(0, -1))}
      >
        <Icon name="close" />
      </button>
    </div>
  {/if}
</div>

<style>
  .notice {
    display: flex;
    align-items: center;
    border-top: 1px solid var(--line);
    background: var(--raised);
    box-shadow: inset 3px 0 var(--accent);
    font: 0.875rem / 1.35 var(--text-face);
  }

  .problem {
    box-shadow: inset 3px 0 var(--danger);
  }

  p {
    flex: 1;
    min-width: 0;
    max-height: 30dvh;
    margin: 0;
    padding: 0.6rem 1rem;
    overflow: auto;
    white-space: pre-line;
  }

  button {
    height: 2.5rem;
    padding: 0 0.9rem;
    outline-offset: -2px;
    color: var(--accent);
    font-weight: 600;
  }

  button[aria-label] {
    color: var(--muted);
  }
</style>
