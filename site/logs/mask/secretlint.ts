import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { Span } from './spans';

/**
 * The rules that are run, and what each finds. Of the rest, one obeys `secretlint-disable` comments, one
 * reads files, and three hide more than the secret or miss a cut one, so `secrets.ts` does their work.
 */
const LEFT_OUT = /-(filter-comments|gcp|privatekey|basicauth|database-connection-string)$/;

const KINDS: Record<string, string> = {
  aws: 'AWS key',
  npm: 'npm token',
  slack: 'Slack token',
  openai: 'OpenAI key',
  anthropic: 'Anthropic key',
  linear: 'Linear key',
  sendgrid: 'SendGrid key',
  shopify: 'Shopify key',
  github: 'GitHub token',
  '1password': '1Password token',
};

interface Report {
  range: [number, number];
  /** What the rule would put into its message. */
  message: { KEY?: string };
}

/** As much of a rule as is used here. Secretlint's own runner is asynchronous, and the rules are not. */
interface Rule {
  meta: { id: string };
  create(context: object, options: object): { file(source: { content: string }): void };
}

let reports: (Report & { kind: string })[] = [];

const scanners = (rules as Rule[])
  .filter(({ meta }) => !LEFT_OUT.test(meta.id))
  .map((rule) => {
    const kind = KINDS[rule.meta.id.split('-rule-')[1]] ?? 'key';
    const context = {
      createTranslator: () => (_id: string, values: object) => values,
      report: (report: Report) => reports.push({ ...report, kind }),
    };
    return rule.create(context, {});
  });

export function secretlintSpans(content: string): Span[] {
  reports = [];
  for (const scanner of scanners) scanner.file({ content });
  return reports.map(({ range: [from, to], message, kind }) => {
    // The range of an AWS secret has the secret's length, but starts at its name.
    const start = message.KEY ? Math.max(from, content.indexOf(message.KEY, from)) : from;
    return { start, end: start + to - from, kind };
  });
}
