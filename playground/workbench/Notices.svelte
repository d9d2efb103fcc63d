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
    if (notice.undo!()) notices = notices.filter((each) => each !== notice);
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
