<script lang="ts">
  interface Props {
    label: string;
    /** Empty while it is being made. */
    value: string;
    /** The button's name, for those who cannot see which field it is beside. */
    action: string;
    lit?: boolean;
  }
  const { label, value, action, lit = false }: Props = $props();

  const id = $props.id();
  let field: HTMLInputElement;
  let outcome = $state('');

  export function select(): void {
    field.focus({ preventScroll: true });
    field.setSelectionRange(0, value.length, 'backward');
  }

  async function copy(): Promise<void> {
    if (value === '') return;
    select();
    try {
      await navigator.clipboard.writeText(value);
      outcome = 'Copied';
    } catch {
      outcome = 'Selected: copy it by hand';
    }
  }
</script>

<div class="sharing-head">
  <label for={id}>{label}</label>
  <span aria-live="polite">{outcome}</span>
</div>
<div class="sharing-row">
  <input
    {id}
    bind:this={field}
    type="text"
    readonly
    {value}
    onclick={select}
    onblur={() => (outcome = '')}
  />
  <button type="button" class={{ lit }} aria-label={action} onclick={copy}>Copy</button>
</div>
