import { secretlintSpans } from './secretlint';
import { spansOf, type Span } from './spans';

/** Keys known by how they begin. Unlike secretlint's rules these take any length, as of a key cut short. */
const PREFIXED = new RegExp(
  String.raw`(?:gh[pousr]_|github_pat_|glpat-|sk-(?:ant|proj|svcacct|admin|or)-|[sr]k_(?:live|test)_|whsec_|GOCSPX-|xox[abeprs]-|dop_v1_|lin_api_|pypi-AgE|AGE-SECRET-KEY-|\b(?:sk-|hf_|gsk_|xai-|r8_|npm_|nfp_|sbp_|pplx-|ya29\.|AIza))[\w-]{8,}`,
  'g',
);
const AWS_ID = /\b(?:AKIA|ASIA)(?:[A-Z\d]{16}\b|[A-Z\d]{4,15}(?=…|\.\.\.))/g;
const JWT = /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]*(?:\.[\w-]*)?/g;
const WEBHOOK =
  /(?:discord(?:app)?\.com\/api\/webhooks\/\d+\/|api\.telegram\.org\/bot\d+:)(?<secret>[\w-]{16,})/g;
const AUTHORISATION =
  /(?:\bbearer|authorization["']?[:=, ]{1,3}["']?(?:basic|token|bot|bearer)) {1,3}(?<secret>[\w.~+/-]{8,}=*)/gi;
const URL_PASSWORD = /:\/\/[^\s:/@"'`<>]{0,100}:(?<secret>[^\s/"`<>‹]{1,200})(?=@[\w[])/g;
const CURL_PASSWORD = /\bcurl .{0,300}?(?:-u|--user) ["']?[^\s:]{1,100}:(?<secret>[^\s"'`<‹]+)/g;
const URL_TOKEN = /:\/\/(?<secret>[\w-]{20,200})(?=@[\w[])/g;
const MYSQL_PASSWORD =
  /\b(?:mysql|mariadb)[\w-]{0,6} (?:.{0,200}? )?-p["']?(?<secret>[^\s"'`<‹]{4,})/g;
const COOKIE = /=(?<=cookie["']?: [^\n]{1,500})(?<secret>[\w%.+/-]{16,}=*)/gi;
/** In an .env or Compose file a password runs to the next space, whatever signs it holds. */
const ENV_PASSWORD = /(?:PASS(?:WORD|WD|PHRASE)|_PWD)(?:=|: )(?<secret>[^\s"'`<‹]{4,})/g;
/** What looks random soon after a secret's name, however the two are joined. */
const AFTER_NAME =
  /(?:(?:api|access|secret|private|auth)[_ -]?key|(?:api|access|auth|refresh|bot)[_ -]?token|[_-](?:token|secret)|password)(?:_\w{1,16})?(?: is)?[^\w‹]{1,16}?(?<secret>\w[\w+/-]{15,}=*)/gi;

const BARE = String.raw`[^\s"'\x60<>‹\\,;&|]`;
const BARE_VALUE = new RegExp(`${BARE}*`, 'y');
/** The end of a name such as `API_KEY`, what gives it a value, and the value. */
const SETTING = new RegExp(
  String.raw`(?:key|secret|token|pass(?:word|wd|phrase)?|pwd|credentials?|auth|key_base)` +
    String.raw`(?<sign>\\?["'\]*]{0,2}(?: ?: ?(?:string|str))?[ \t]{0,20}(?:=>|:=|[=:])\*{0,2}[ \t]{0,20}|(?<=--[\w-]{1,30}) )` +
    String.raw`(?=(?<quote>\\?["'\x60])(?<quoted>(?:(?!\k<quote>|</code)[^\n‹]){1,4000})|(?<bare>${BARE}{1,200}))`,
  'gi',
);
/** Names that mean a secret in any program. A `token`, `key` or `secret` is often part of a game. */
const PASSWORD_NAME = /pass(?:word|wd|phrase)$|[A-Z]_PWD$/i;
const SECRET_NAME =
  /(?:api|access|secret|private|auth|signing|encryption|licen[sc]e|account)[_-]?key$|(?:api|access|auth|refresh|bot|bearer)[_-]?token$|(?:client|app|api|jwt|session|webhook)[_-]?secret$/i;
const VARIABLE = /^(?:\$(?:[{(]|(?:[A-Z_\d]+|[a-z_]+(?:[A-Z][a-z]+)*)(?!\w))|%(?:\w+%|[s(]))/;
const PLACEHOLDER =
  /^(?:[{<[(…]|\*{3}|\.{3}|(?:~|\.{1,2}|\/\w+)\/|x{3}|your|process\.env|os\.|(?:true|false|null|nil|none|undefined|string|password|required|(?:big)?(?:u?int|float)\d+\w{0,7}array)\W*$)/i;

const isGiven = (secret: string): boolean => !VARIABLE.test(secret) && !PLACEHOLDER.test(secret);

const KEY_EDGE = /-----(BEGIN|END) ?(?:[A-Z\d]+ ){0,3}PRIVATE KEY(?: BLOCK)?-----/g;
/** A key's line, after any line number, quote mark or diff sign. */
const KEY_LINE = /^(?:[\s>"'`+\\-]|\d+[→\t:|])*/;
const BASE64 = /[A-Za-z\d+/]{16,}=*/g;
const LONGEST_KEY = 16_000;

/** Keys, tokens and passwords. No span holds a line break. */
export function findSecrets(text: string): Span[] {
  return [
    ...privateKeys(text),
    ...secretlintSpans(text),
    ...spansOf(
      text,
      PREFIXED,
      'key',
      (key) => looksRandom(key) || /^\w+_\w{36}|^sk-ant-api/.test(key),
    ),
    ...spansOf(text, AWS_ID, 'AWS key'),
    ...spansOf(text, JWT, 'token'),
    ...spansOf(text, WEBHOOK, 'token'),
    ...spansOf(text, AUTHORISATION, 'token', (secret, [whole]) =>
      /^auth/i.test(whole)
        ? isGiven(secret)
        : looksRandom(secret) || (secret.length >= 16 && /\d/.test(secret)),
    ),
    ...spansOf(text, URL_PASSWORD, 'password', isGiven),
    ...spansOf(text, CURL_PASSWORD, 'password', isGiven),
    ...spansOf(text, MYSQL_PASSWORD, 'password', isGiven),
    ...spansOf(text, ENV_PASSWORD, 'password', (value) => isGiven(value) && !value.endsWith(',')),
    ...spansOf(text, URL_TOKEN, 'token', looksRandom),
    ...spansOf(text, COOKIE, 'token', looksRandom),
    ...settings(text),
    ...spansOf(text, AFTER_NAME, 'key', looksRandom),
  ];
}

/** Whether digits and letters of either case are more mixed than they are in any name. */
function looksRandom(value: string): boolean {
  return value.split(/[^A-Za-z\d]/).some((run) => {
    if (run.length < 8) return false;
    const words = run.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g)!;
    const isLong = run.length >= 20 && (words.length < 3 || /\d/.test(run));
    return (isLong && !/[a-z]{4}[A-Z][a-z]{3}/.test(run)) || run.length / words.length < 3;
  });
}

function settings(text: string): Span[] {
  const spans: Span[] = [];
  SETTING.lastIndex = 0;
  for (let match; (match = SETTING.exec(text));) {
    const { sign, quote = '', quoted, bare } = match.groups!;
    const nameEnd = SETTING.lastIndex - sign.length;
    const [name] = /[\w-]*$/.exec(text.slice(Math.max(0, nameEnd - 40), nameEnd))!;
    const value = quoted ?? bare.replace(/[)\]}.]{1,9}$/, '');
    if (!isSecret(name, sign, value, quote !== '')) continue;
    const start = SETTING.lastIndex + quote.length;
    const kind = PASSWORD_NAME.test(name) ? 'password' : 'key';
    // Only the start of a long value was judged.
    BARE_VALUE.lastIndex = start;
    const end = start + (value.length > 190 && bare ? BARE_VALUE.exec(text)![0] : value).length;
    spans.push({ start, end, kind });
    SETTING.lastIndex = end;
  }
  return spans;
}

function isSecret(name: string, sign: string, value: string, isQuoted: boolean): boolean {
  if (value.length < 4 || !isGiven(value)) return false;
  const isPassword = PASSWORD_NAME.test(name);
  const isNamedSo = isPassword || SECRET_NAME.test(name);
  if (isQuoted && isPassword) return !/^\s|\s$|\$\{/.test(value);
  const isCode = !isQuoted && /^[a-z_@][\w.:]*[([]|^[a-z_]+(?:\.[a-z_]+\d?)+$/i.test(value);
  if (isCode || /\s|\$\{/.test(value)) return false;
  // As in a shell or an .env file.
  if (sign === '=' && name === name.toUpperCase()) {
    if (isNamedSo) return true;
    if (/(?:SECRET|TOKEN|_PASS)$/.test(name) && value.length >= 8) return true;
  }
  if (isNamedSo && (isQuoted || /\d/.test(value))) return isPassword || value.length >= 8;
  // As in an option or a connection string, but not `password=db_password`.
  if (isPassword && sign === '=') return !/pass|pwd/i.test(value);
  const isKeyLike = /^[\w.+/=:~-]{16,}$/.test(value) && looksRandom(value);
  return isKeyLike && (sign === '=' || !/^(?:key|pass|pwd)$/i.test(name));
}

/** Line by line, so that what stands round a key stays, and one with no beginning or no end is found. */
function privateKeys(text: string): Span[] {
  const edges = text.includes('PRIVATE KEY') ? [...text.matchAll(KEY_EDGE)] : [];
  return edges.flatMap((edge, i) => {
    const [previous, next] = [edges[i - 1], edges[i + 1]];
    const isBeginning = edge[1] === 'BEGIN';
    if (!isBeginning && previous?.[1] === 'BEGIN') return [];
    const start = isBeginning
      ? edge.index + edge[0].length
      : Math.max(previous?.index ?? 0, edge.index - LONGEST_KEY);
    const end = isBeginning ? Math.min(next?.index ?? Infinity, start + LONGEST_KEY) : edge.index;
    const lines = [...text.slice(start, end).matchAll(/[^\n]+/g)];
    if (!isBeginning) lines.reverse();

    const spans: Span[] = [];
    for (const { 0: line, index } of lines) {
      const [margin] = KEY_LINE.exec(line)!;
      const rest = line.slice(margin.length);
      if (/^$|^(?:Proc-Type|DEK-Info|Version|Comment):/.test(rest)) continue;
      // Only the last line of a key is short.
      const isShort =
        /^[A-Za-z\d+/=]+(?:[\s\\"',;][\s\\"',;+]*)?$/.test(rest) &&
        (spans.length > 0 || !isBeginning);
      const found = spansOf(rest, isShort ? /[A-Za-z\d+/=]+/g : BASE64, 'private key');
      if (found.length === 0) break;
      const offset = start + index + margin.length;
      for (const span of found) {
        const kind = spans.length === 0 ? span.kind : undefined;
        spans.push({ start: offset + span.start, end: offset + span.end, kind });
      }
    }
    return spans.some((span) => span.end - span.start >= 16) ? spans : [];
  });
}
