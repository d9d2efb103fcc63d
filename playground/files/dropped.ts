import { isIgnored } from '../project/folder';
import type { Upload } from './edits';

export const chosenFiles = (files: FileList | null): Upload[] =>
  [...(files ?? [])].map((file) => ({ name: file.name, file }));

/** All that was dropped, with folders opened up. Call it during the event, after which the data is gone. */
export async function droppedFiles({ items }: DataTransfer): Promise<Upload[]> {
  const reading = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesIn(entry) : file ? [{ name: file.name, file }] : [];
  });
  return (await Promise.all(reading)).flat();
}

async function filesIn(entry: FileSystemEntry): Promise<Upload[]> {
  if (isIgnored(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((...done) => (entry as FileSystemFileEntry).file(...done));
    return [{ name: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const uploads: Upload[] = [];
  // A reader gives a folder's entries a hundred at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...done) => reader.readEntries(...done));
    if (batch.length === 0) return uploads;
    for (const child of batch) uploads.push(...(await filesIn(child)));
  }
}
