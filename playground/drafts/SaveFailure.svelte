<script lang="ts">
  import { saveZip } from '../sharing/save';
  import type { DraftSession } from './session';

  /** A project that is `closed` can only be rescued or given up. */
  const { session, closed = false }: { session: DraftSession; closed?: boolean } = $props();
</script>

{#if $session.status === 'failed'}
  <div class="failure" role="alert">
    <p>
      <strong>{closed ? `“${session.project.title}”` : 'Your work'} is not saved.</strong>
      {$session.failure}
    </p>
    <button type="button" class="button lit" onclick={() => saveZip(session.project)}>
      Download it
    </button>
    <button type="button" class="button" onclick={() => session.save()}>Try again</button>
    {#if closed}
      <button type="button" class="button" onclick={() => session.discard()}>Discard</button>
    {/if}
  </div>
{/if}

<style>
  .failure {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
    padding: 0.5rem 1rem;
    border-block: 1px solid var(--danger);
    background: var(--danger-wash);
    font: 0.875rem / 1.3 var(--text-face);
  }

  p {
    flex: 1 1 16rem;
    margin: 0;
  }
</style>
