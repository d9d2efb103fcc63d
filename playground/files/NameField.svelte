<script lang="ts">
  import { onMount } from 'svelte';

  interface Props {
    label: string;
    value?: string;
    isPath?: boolean;
    /** Takes the name, or gives the reason why it will not. */
    onSubmit: (name: string) => string | undefined;
    onCancel: (byKey: boolean) => void;
  }
  const { label, value = '', isPath = false, onSubmit, onCancel }: Props = $props();

  const id = $props.id();
  let field: HTMLInputElement;
  let problem = $state<string>();
  let done = false;

  onMount(() => {
    field.focus();
    if (!isPath) return field.select();
    // The part that people change: after the folders, and before the ending.
    field.setSelectionRange(value.lastIndexOf('/') + 1, value.replace(/\.\w+$/, '').length);
  });

  function finish(byKey: boolean): void {
    if (done) return;
    done = true;
    if (field.value === value) return onCancel(byKey);
    problem = onSubmit(field.value);
    done = problem === undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    if (event.key === 'Escape') field.value = value;
    finish(true);
  }
</script>

<div class="name-field">
  <input
    bind:this={field}
    type="text"
    defaultValue={value}
    aria-label={label}
    aria-invalid={problem !== undefined}
    aria-describedby={problem && id}
    placeholder={label}
    autocapitalize="off"
    autocomplete="off"
    spellcheck="false"
    enterkeyhint="done"
    {onkeydown}
    oninput={() => (problem = undefined)}
    onblur={() => document.hasFocus() && finish(false)}
  />
  {#if problem}<p {id} role="alert">{problem}</p>{/if}
</div>
