// Each check returns a line for every fault, so that one run shows them all.
import { runFencesIn } from '../examples/runnables';
import { linkTarget } from '../reference/html';
import { isCallable, isTable, type Entry } from '../reference/model';
import type { Reference } from '../reference/reference';
import type { Usage } from '../reference/usage';

/** Exports, members, overloads and options with no doc comment. */
export function undocumented(exports: Entry[]): string[] {
  return exports.flatMap((entry) => [
    ...entry.forms.flatMap(({ comment, parameters }, index) => {
      const name = entry.forms.length > 1 ? `${entry.id}, overload ${index + 1}` : entry.id;
      const options = parameters.filter(({ name }) => /^(options|settings)$/.test(name));
      return [
        ...(comment || entry.defaultValue ? [] : [name]),
        ...undocumented(options.flatMap(({ fields }) => fields)),
      ];
    }),
    ...(isTable(entry) ? [] : undocumented(entry.members)),
  ]);
}

/** Each `{@link}` that leads nowhere. */
export function deadLinks(reference: Reference): string[] {
  return reference.entries.flatMap((entry) =>
    [...JSON.stringify([entry.forms, entry.defaultValue]).matchAll(/<api:(.*?)>/g)]
      .filter(([, name]) => !linkTarget(name, entry, reference))
      .map(([, name]) => `${entry.id} links to ${name}`),
  );
}

/** Exports that are not on exactly one page, and names on pages that are not exports. */
export function misplaced(reference: Reference): string[] {
  const listed = reference.pages.flatMap(({ symbols }) => symbols);
  const exported = reference.exports.map(({ name }) => name);
  return [...new Set([...exported, ...listed])].flatMap((name) => {
    const { length } = listed.filter((each) => each === name);
    if (!exported.includes(name)) return `${name} is not exported`;
    return length === 1 ? [] : `${name} is on ${length} pages`;
  });
}

export function pagesWithoutExample(reference: Reference): string[] {
  return reference.pages.filter(({ path }) => !runFencesIn(path).length).map(({ slug }) => slug);
}

/** Functions, methods and constructors that no example calls. */
export function uncalled(reference: Reference, usage: Usage[]): string[] {
  const called = new Set(usage.flatMap(({ called }) => called));
  return reference.entries.filter((it) => isCallable(it) && !called.has(it.id)).map(({ id }) => id);
}
