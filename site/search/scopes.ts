/** What a search can be narrowed to. */
export const SCOPES = { logs: 'Logs', guides: 'Guides', api: 'API', examples: 'Examples' };

export type Scope = keyof typeof SCOPES;

/** The attributes that put an element's text in the index. `section` is shown beside a result. */
export function searchable(scope: Scope, section: string): Record<string, string> {
  return {
    'data-pagefind-body': '',
    'data-pagefind-filter': `scope:${scope}`,
    'data-pagefind-meta': `section:${section}`,
  };
}

/** In the address of a log: the words to mark in it, with spaces between. */
export const WORDS_PARAMETER = 'find';
