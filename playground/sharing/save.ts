import { fileNameFor } from '../project/file-name';
import { ProjectError, type Project } from '../project/project';
import { encodeZip } from '../project/zip';
import { undownloaded } from '../undownloaded';

/** Long enough for a browser that asks where to save before it reads the file. */
const KEEP_MS = 10 * 60 * 1000;

/** Downloads the project's folder as a zip. It needs no network or storage, and takes any project. */
export async function saveZip(project: Project): Promise<void> {
  const zip = encodeZip(project) as BlobPart;
  saveFile(new Blob([zip], { type: 'application/zip' }), fileNameFor(project.title, 'zip'));
}

/** Downloads the game as one page that plays by itself. */
export async function saveHtml(project: Project, base: string): Promise<void> {
  try {
    const { exportInBrowser } = await import('../export/in-browser');
    const html = await exportInBrowser(project, base);
    saveFile(new Blob([html], { type: 'text/html' }), fileNameFor(project.title, 'html'));
  } catch (cause) {
    if (cause instanceof ProjectError) throw cause;
    throw new ProjectError(undownloaded('The engine'), { cause });
  }
}

export function saveFile(file: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
