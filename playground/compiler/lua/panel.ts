import type { Project } from '../../project/project';
import type { PanelSize } from '../panel-size';
import { callsOf, is, tokensOf, wholeString, type Token } from './tokens';
import { shelfOf, usedScripts } from './used-files';

/** What a Lua project's `tune`, `readout` and `print` calls will put beside its canvas. */
export function luaPanelSize(files: Project['files']): PanelSize {
  const shelf = shelfOf(Object.keys(files), (name) => files[name]);
  // Files share their globals, so a name may be given its value in any of them.
  const tokens = usedScripts('main.lua', shelf).flatMap((name) => tokensOf(files[name]));
  const [settings, buttons] = [new Set<string>(), new Set<string>()];
  for (const call of callsOf('tune', tokens)) {
    for (const [name, at] of fieldsOf(tokens, valueAt(tokens, call))) {
      (isFunction(tokens, valueAt(tokens, at)) ? buttons : settings).add(name);
    }
  }
  const labels = callsOf('readout', tokens).flatMap(
    (at) => wholeString(tokens, valueAt(tokens, at)) ?? [],
  );
  const logs = tokens.some(
    (token, at) =>
      is(token, 'print') && (!is(tokens[at - 1], '.', ':') || is(tokens[at - 2], 'array')),
  );
  const readouts = new Set(labels).size;
  return { settings: settings.size, buttons: buttons.size, readouts, console: logs };
}

/** The name of each field of the table that opens at a place, and where its value starts. */
function fieldsOf(tokens: Token[], start: number): [name: string, at: number][] {
  const fields: [string, number][] = [];
  if (!is(tokens[start], '{')) return fields;
  for (let at = start, depth = 0; at < tokens.length; at++) {
    if (is(tokens[at], '{', '(', '[', 'function', 'do', 'if', 'repeat')) depth++;
    if (is(tokens[at], '}', ')', ']', 'end', 'until') && --depth === 0) break;
    if (depth > 1 || !is(tokens[at], '{', ',', ';')) continue;
    const [key, equals] = is(tokens[at + 1], '[') ? [at + 2, at + 4] : [at + 1, at + 2];
    if (is(tokens[equals], '=')) fields.push([tokens[key].text, equals + 1]);
  }
  return fields;
}

/** Where a lone name is given its value, or else the same place. */
function valueAt(tokens: Token[], at: number): number {
  if (tokens.at(at)?.kind !== 'name' || !is(tokens[at + 1], ',', ';', '}', ')')) return at;
  const given = tokens.findIndex(
    (token, place) =>
      is(token, tokens[at].text) &&
      is(tokens[place + 1], '=') &&
      !is(tokens[place - 1], '.', '{', ','),
  );
  return given < 0 ? at : given + 2;
}

/** A name that is not called, and whose value is not known, is taken for a function's. */
function isFunction(tokens: Token[], at: number): boolean {
  if (is(tokens[at], 'function')) return true;
  if (tokens.at(at)?.kind !== 'name' || is(tokens[at], 'true', 'false')) return false;
  let end = at + 1;
  while (is(tokens[end], '.')) end += 2;
  return is(tokens[end], ',', ';', '}');
}
