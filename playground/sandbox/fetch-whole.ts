import { undownloaded } from '../undownloaded';

/** The build ends each bundle with this. It is the kind of comment that a host's minifier leaves. */
export const END_MARK = '/*! end */';

/** Addresses that have failed. The browser may have kept the bad answer. */
const suspect = new Set<string>();

export function fetchScript(url: string): Promise<string> {
  return fetchWhole(url, (bytes) => {
    const text = new TextDecoder().decode(bytes).trimEnd();
    return text.endsWith(END_MARK) ? text.slice(0, -END_MARK.length) : undefined;
  });
}

export function fetchWasm(url: string): Promise<ArrayBuffer> {
  return fetchWhole(url, (bytes) => (WebAssembly.validate(bytes) ? bytes : undefined));
}

/** `read` gives nothing for a file that is cut short, or for a page that a host sends in its place. */
async function fetchWhole<File>(
  url: string,
  read: (bytes: ArrayBuffer) => File | undefined,
): Promise<File> {
  const fail = (why: string): never => {
    suspect.add(url);
    throw new Error(undownloaded('The engine', why, 'Press Run'));
  };
  const disconnected = (): never => fail('the connection failed');
  const cache = suspect.has(url) ? 'reload' : 'default';
  const response = await fetch(url, { cache }).catch(disconnected);
  if (response.status === 404) fail('the site has been updated, and no longer has this version');
  if (!response.ok) fail(`the server answered with error ${response.status}`);
  const bytes = await response.arrayBuffer().catch(disconnected);
  return read(bytes) ?? fail('what arrived is cut short, or is some other file');
}
