import markdownIt from 'markdown-it';

/** Makes text safe inside an element or a double-quoted attribute. */
export const { escapeHtml } = markdownIt().utils;
