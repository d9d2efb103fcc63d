// What the bar's buttons and their keys do. Each gives what there is to tell the reader, if anything.
import { EditorView } from '@codemirror/view';
import { isScript } from '../compiler/imports';
import type { Assistant } from '../language/assistant';
import { DownloadError, loadFormatter, loadLuaFormatter } from '../language/workers';
import type { Player } from '../player/player';
import { undownloaded } from '../undownloaded';
import { differences } from './differences';
import { OWN_UNDO_STEP } from './documents';
import type { Editor } from './editor';
import { isLuaFile } from './late-language';
import { tuningEdits } from './tweaks/write-tuning';

export interface Notice {
  text: string;
  /** An address to offer, when a new tab was not allowed. */
  href?: string;
}

export async function format(editor: Editor): Promise<Notice | undefined> {
  const { view, file } = editor;
  if (!isScript(file) && !isLuaFile(file) && !/\.json$/i.test(file)) {
    return { text: 'Only scripts and JSON can be formatted.' };
  }
  try {
    const formatFile = await (isLuaFile(file) ? loadLuaFormatter() : loadFormatter());
    if (editor.file !== file) return undefined;
    const { doc, selection } = view.state;
    const { text, cursor } = await formatFile(file, doc.toString(), selection.main.head);
    if (view.state.doc !== doc) return { text: 'Not formatted, since the code changed meanwhile.' };
    const changes = differences(doc.toString(), text);
    if (changes.length === 0) return { text: 'Already formatted.' };
    view.dispatch({ changes, selection: { anchor: cursor }, annotations: OWN_UNDO_STEP });
    return undefined;
  } catch (error) {
    if (error instanceof DownloadError) {
      return { text: undownloaded('The formatter') };
    }
    const [reason] = (error as Error).message.split('\n');
    return { text: `Not formatted: ${reason.replace(/\.? \((\d+):\d+\)$/, ', at line $1')}.` };
  }
}

export async function goToDefinition(
  editor: Editor,
  assistant: Assistant,
  at: number,
): Promise<Notice | undefined> {
  const { view } = editor;
  const { doc } = view.state;
  assistant.wake(true);
  const found = await assistant.ask(editor.file, async (service, it) => service.definition(it, at));
  if (view.state.doc !== doc) return undefined;
  if (found && 'file' in found) {
    editor.show(found.file);
    const anchor = Math.min(found.from, view.state.doc.length);
    view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { yMargin: 60 }),
    });
    editor.focus();
    return undefined;
  }
  const href = await assistant.addressOf(found?.entries ?? []);
  if (!href) return { text: 'No definition was found in the project or the reference.' };
  return open(href) ? undefined : { text: 'That is part of the engine.', href };
}

export function writeTuning(editor: Editor, player: Player): Notice {
  const { project, controls } = player.view;
  const { edits, written, unwritten } = tuningEdits(project, controls);
  const list = (names: Iterable<string>): string => new Intl.ListFormat('en-GB').format(names);
  const sentences = [];
  if (written.length > 0) {
    // The file comes into view, so that the change can be seen and undone.
    if (!edits.has(editor.file)) editor.show([...edits.keys()][0]);
    const [{ from }] = edits.get(editor.file)!;
    editor.view.dispatch({ selection: { anchor: from }, scrollIntoView: true });
    const kept = Object.entries(project.tuning).filter(([name]) => unwritten.includes(name));
    const files = editor.documents.edit(edits);
    player.setProject({ ...project, files, tuning: Object.fromEntries(kept) });
    player.tryEdits();
    editor.focus();
    sentences.push(`Wrote ${list(written)} into ${list(edits.keys())}.`);
  }
  if (unwritten.length > 0) {
    sentences.push(
      `Could not write ${list(unwritten)}: the value is computed, shared or not in a tune call.`,
    );
  }
  return { text: sentences.join(' ') };
}
