import { flushSync, mount } from 'svelte';
import SearchDialog from './SearchDialog.svelte';

interface Dialog {
  open(typed: string): void;
}

let dialog: Dialog | undefined;

export function showSearch(base: string, typed = ''): void {
  dialog ??= mount(SearchDialog, { target: document.body, props: { base } }) as Dialog;
  flushSync();
  dialog.open(typed);
}
