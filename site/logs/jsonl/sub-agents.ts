import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { filesIn, nameOf } from '../../build/files';
import { groupBy } from '../../build/group-by';
import type { SubAgent, ToolCall, Turn } from '../turn';
import { contentOf, parseFields, textOf, textsIn, type Fields } from './fields';
import { linesOf } from './lines';
import { oneLine } from './tool-call';

const AGENT_FILE = /^agent-.*\.jsonl$/i;
/** The ids of sub-agents that keep house, and that the assistant did not ask for. */
export const HOUSEKEEPING = /^a(?:compact|prompt_suggestion)/;
/** Claude Code warms its cache with sub-agents that are told only this. */
const WARMUP = 'Warmup';

/** The session that each sub-agent's file belongs to. Hundreds of sessions can share a folder. */
const owners = new Map<string, string>();

/** Whether a file is part of a session's transcript, and not one of its own. */
export function isSubAgentFile(path: string): boolean {
  if (basename(dirname(path)) === 'subagents') return true;
  return AGENT_FILE.test(basename(path)) && ownerOf(path) !== '';
}

export function subAgentFiles(session: string, id: string | undefined): string[] {
  const [folder, name] = [dirname(session), nameOf(session)];
  if (isSubAgentFile(session)) return [];
  const below = (...parts: string[]): string[] =>
    existsSync(join(folder, ...parts, '.'))
      ? filesIn(join(folder, ...parts)).filter((path) => path.endsWith('.jsonl'))
      : [];
  const beside = readdirSync(folder).flatMap((file) =>
    AGENT_FILE.test(file) ? join(folder, file) : [],
  );
  // Cursor gives each session a folder of its own name.
  const isOwnFolder = basename(folder) === name;
  return [
    ...beside.filter((path) => ownerOf(path) === id),
    ...below('subagents').filter((path) => isOwnFolder || ownerOf(path) === id),
    ...[...new Set([name, basename(id ?? name)])].flatMap((each) => below(each, 'subagents')),
  ];
}

function ownerOf(path: string): string {
  if (owners.has(path)) return owners.get(path)!;
  const record = firstMessage(path);
  if (record) owners.set(path, record.isSidechain ? textOf(record.sessionId) : '');
  return owners.get(path) ?? '';
}

function firstMessage(path: string): Fields | undefined {
  for (const line of linesOf(path)) {
    const record = parseFields(line);
    if (record?.message) return record;
  }
  return undefined;
}

export const agentIdOf = (path: string): string => nameOf(path).replace(/^agent-/, '');

/** A line for each sub-agent's file that is part of no session, unless its session would not show it either. */
export function describeOrphans(files: string[], parts: string[]): string[] {
  const taken = new Set(parts.map((part) => resolve(part)));
  const isOrphan = (path: string): boolean => {
    if (taken.has(resolve(path)) || HOUSEKEEPING.test(agentIdOf(path))) return false;
    const record = firstMessage(path);
    return record !== undefined && textsIn(contentOf(record)).join('').trim() !== WARMUP;
  };
  return files
    .filter(isOrphan)
    .map(
      (path) =>
        `${path}: left out, since it is a sub-agent's and its session is not here. To make a log of it, import it by itself`,
    );
}

/** A sub-agent's conversation, and what is known of where it belongs. */
export interface Errand {
  turns: Turn[];
  /** The call that started it. Otherwise that is found by its first prompt. */
  call?: ToolCall;
  /** The turn that it followed in the file. */
  after?: Turn;
}

/** Puts each sub-agent after the call that started it, and failing that, where it was met or last. */
export function withSubAgents(
  turns: Turn[],
  briefs: Map<ToolCall, string>,
  errands: Errand[],
): Turn[] {
  const claimed = new Set(errands.map(({ call }) => call));
  /** By their briefs, the earliest last. */
  const unclaimed = new Map(
    groupBy([...briefs.keys()].filter((call) => !claimed.has(call)).reverse(), (call) =>
      briefs.get(call)!,
    ),
  );
  const following = new Map<Turn | undefined, SubAgent[]>();
  for (const errand of errands) {
    const [first] = errand.turns;
    const brief = first?.role === 'user' ? first.text.trim() : '';
    if (!first || brief === WARMUP) continue;
    const call = errand.call ?? unclaimed.get(brief)?.pop();
    const label =
      /^[^(]*\((.*)\)$/.exec(call?.label ?? '')?.[1] ?? (oneLine(brief, 80) || 'Sub-agent');
    const place = call ?? errand.after;
    if (!following.has(place)) following.set(place, []);
    following.get(place)!.push({ role: 'note', kind: 'agent', label, turns: errand.turns });
  }
  return [
    ...turns.flatMap((turn) => [turn, ...(following.get(turn) ?? [])]),
    ...(following.get(undefined) ?? []),
  ];
}
