import { startFrame } from './frame/main';
import { serveRenderer } from './renderer.worker';
import { serveRuns, type Language } from './serve';

/** One script is the frame and both kinds of worker, so that what they share is downloaded once. */
export function takeRole(language: Language): void {
  if (typeof document === 'object') startFrame(document.currentScript!.textContent!);
  else if (self.name === 'renderer') serveRenderer();
  else serveRuns(language);
}
