import { escapeHtml } from '../markdown/escape';

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>';

/** XML has no way to write these, and one of them would spoil the whole file. */
const UNWRITABLE = /(?![\t\n])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

export const element = (name: string, text: string): string =>
  `<${name}>${escapeHtml(text.replace(UNWRITABLE, ''))}</${name}>`;
