<script lang="ts" generics="Value">
  interface Props {
    label: string;
    value: Value;
    options: (readonly [value: Value, text: string])[];
  }
  let { label, value = $bindable(), options }: Props = $props();
</script>

<select aria-label={label} title={label} bind:value>
  {#each options as [each, text] (each)}<option value={each}>{text}</option>{/each}
</select>
