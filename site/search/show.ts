import { flushSync, mount } from 'svelte';
import SearchDialog from './SearchDialog.svelte';

interface Dialog {
  open(): void;
}

let dialog: Dialog | undefined;

export function showSearch(base: string): void {
  dialog ??= mount(SearchDialog, { target: document.body, props: { base } }) as Dialog;
  flushSync();
  dialog.open();
}
