<script lang="ts">
  import { saveZip } from '../sharing/save';
  import type { DraftSession } from './session';

  /** A project that is `closed` can only be rescued or given up. */
  const { session, closed = false }: { session: DraftSession; closed?: boolean } = $props();
</script>

{#if $session.status === 'failed'}
  <div class="save-failure" role="alert">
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
