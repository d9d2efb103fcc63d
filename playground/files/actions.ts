import type { Player } from '../player/player';
import { isIgnored, isReplayFile, REPLAY_FILE } from '../project/folder';
import { createProject, mainFile, ProjectError, type Project } from '../project/project';
import { withReplay } from '../replay/with-replay';
import {
  contentOf,
  readUploadedReplay,
  readUploads,
  reverseOf,
  startingText,
  withChanges,
  type Changes,
  type Upload,
} from './edits';
import { allNames, extensionOf, newFileProblem, renameProblem, tidyName } from './names';

/** Something to tell the reader, perhaps with a way back. */
export interface Notice {
  text: string;
  isProblem?: boolean;
  /** Says whether it could. */
  undo?: () => boolean;
}

export interface FileHost {
  player: Pick<Player, 'view' | 'setProject' | 'watchReplay'>;
  /** Renames a file, and mends the code that refers to it. */
  renameFile(from: string, to: string): Promise<void>;
  show(name: string): void;
  /** These files of the project are being deleted or replaced. */
  onLoss(project: Project, names: string[]): void;
  notify(notice: Notice): void;
}

/** What the file list does to a project. A path that ends in a slash is a folder, and means all in it. */
export class FileActions {
  constructor(private readonly host: FileHost) {}

  /** Gives the reason, if it cannot. */
  create(typed: string): string | undefined {
    const name = tidyName(typed, extensionOf(mainFile(this.#project)));
    const problem =
      newFileProblem(this.#project, name) ?? this.#apply([[name, startingText(name)]]);
    if (!problem) this.host.show(name);
    return problem;
  }

  /** Gives the reason why it cannot, or else the path once it has. */
  rename(from: string, typed: string): string | Promise<string> {
    const isFolder = from.endsWith('/');
    const tidy = tidyName(typed, isFolder ? '' : extensionOf(from));
    const to = isFolder && tidy !== '' ? `${tidy}/` : tidy;
    if (isFolder && to !== from && to.startsWith(from)) return 'A folder cannot go inside itself.';
    const moves = this.#namesAt(from).map((name) => [name, to + name.slice(from.length)] as const);
    const real = moves.filter(([before, after]) => before !== after);
    const problem = real.map((move) => renameProblem(this.#project, ...move)).find(Boolean);
    return problem ?? this.#move(real).then(() => to);
  }

  remove(path: string): void {
    const changes: Changes = this.#namesAt(path).map((name) => [name, undefined]);
    this.#applyWithUndo(changes, `Deleted ${path}`);
  }

  async upload(uploads: Upload[]): Promise<void> {
    const isReplay = ({ name }: Upload): boolean =>
      isReplayFile(name) && !name.includes('/') && !isIgnored(name);
    const problems = [
      await this.#addFiles(uploads.filter((each) => !isReplay(each))),
      await this.#addReplay(uploads.filter(isReplay)),
    ];
    this.#report(problems.filter(Boolean).join('\n'));
  }

  /** Gives the reasons for what it has left out. */
  async #addFiles(uploads: Upload[]): Promise<string> {
    try {
      const { changes, refusals } = await readUploads(this.#project, uploads);
      const replaced = changes.filter(([name]) => contentOf(this.#project, name) !== undefined);
      if (replaced.length === 0) this.#report(this.#apply(changes));
      else this.#applyWithUndo(changes, `Replaced ${replaced.map(([name]) => name).join(', ')}`);
      if (changes.length > 0) this.host.show(changes[0][0]);
      return refusals.join('\n');
    } catch (error) {
      return `Nothing was added. ${(error as Error).message}`;
    }
  }

  /** Gives the reason, if it cannot. */
  async #addReplay(uploads: Upload[]): Promise<string | undefined> {
    if (uploads.length === 0) return undefined;
    const replay = await readUploadedReplay(uploads).catch((error: Error) => error);
    if (replay instanceof Error) return `No replay was added. ${replay.message}`;
    const { player } = this.host;
    const before = this.#project;
    player.setProject(withReplay(before, replay));
    player.watchReplay();
    if (before.replay) this.host.onLoss(before, [REPLAY_FILE]);
    const undo = (): boolean => {
      player.setProject(
        createProject({ ...this.#project, replay: before.replay, tuning: before.tuning }),
      );
      return true;
    };
    this.host.notify({ text: `${uploads[0].name} is now this project's replay.`, undo });
  }

  get #project(): Project {
    return this.host.player.view.project;
  }

  #namesAt(path: string): string[] {
    const names = allNames(this.#project);
    return names.filter((name) => (path.endsWith('/') ? name.startsWith(path) : name === path));
  }

  async #move(moves: (readonly [string, string])[]): Promise<void> {
    for (const [from, to] of moves) await this.host.renameFile(from, to);
  }

  #apply(changes: Changes): string | undefined {
    try {
      if (changes.length > 0) this.host.player.setProject(withChanges(this.#project, changes));
    } catch (error) {
      if (error instanceof ProjectError) return error.message;
      throw error;
    }
  }

  #applyWithUndo(changes: Changes, text: string): boolean {
    const before = this.#project;
    const reverse = reverseOf(before, changes);
    if (!this.#report(this.#apply(changes))) return false;
    const lost = reverse.filter(([, content]) => content?.length).map(([name]) => name);
    if (lost.length > 0) this.host.onLoss(before, lost);
    const undo = (): boolean => {
      // Work done since under one of these names is not to be lost in turn.
      const moved = changes.filter(([name, content]) => contentOf(this.#project, name) !== content);
      const done =
        moved.length === 0
          ? this.#report(this.#apply(reverse))
          : this.#applyWithUndo(reverse, `Replaced ${moved.map(([name]) => name).join(', ')}`);
      const back = reverse.find(([, content]) => content !== undefined);
      if (done && back) this.host.show(back[0]);
      return done;
    };
    this.host.notify({ text, undo });
    return true;
  }

  /** Says whether all was well. */
  #report(problem: string | undefined): boolean {
    if (problem) this.host.notify({ text: problem, isProblem: true });
    return !problem;
  }
}
