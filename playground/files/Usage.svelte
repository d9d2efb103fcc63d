<script lang="ts">
  const { code }: { code: string } = $props();

  let label = $state('Copy');

  function copy(): void {
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(code))
      .then(
        () => (label = 'Copied'),
        () => (label = 'Copy it by hand'),
      );
  }
</script>

<p class="asset-usage">
  <code>{code}</code>
  <button type="button" aria-live="polite" onclick={copy}>{label}</button>
</p>
