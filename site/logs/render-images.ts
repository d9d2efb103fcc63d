import { readText } from '../../playground/headless/text-file';
import { filesIn } from '../build/files';
import { imageType } from '../build/pictures';
import type { DraftSettings } from '../build/settings';
import type { LogSettings } from '../markdown/log-markdown';
import { listLogs, readLog } from './catalogue';
import { TRANSCRIPT_FILE } from './log';
import { renderLog } from './render-log';

/** Only rendering tells a picture that is shown from one that is quoted, and most logs have neither. */
const MAY_SHOW_IMAGE = /!\[|<img /;

/** The image files that published logs show, by their names below `/logs/images/`. No other is published. */
export async function shownImages(
  settings: LogSettings & DraftSettings,
): Promise<Map<string, string>> {
  const shown = new Map<string, string>();
  if (!filesIn(settings.logs).some(imageType)) return shown;
  for (const { path } of listLogs(settings.logs, settings)) {
    if (path.endsWith('.mdx')) continue;
    const transcript = TRANSCRIPT_FILE.test(path) ? readLog(path) : undefined;
    if (!MAY_SHOW_IMAGE.test(transcript?.body.text ?? readText(path))) continue;
    const { images } = await renderLog(transcript ?? readLog(path), path, settings);
    for (const [name, file] of images) shown.set(name, file);
  }
  return shown;
}
