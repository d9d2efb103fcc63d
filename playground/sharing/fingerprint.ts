import crc32 from 'crc-32';
import { orderedJson } from '../project/ordered-json';
import type { Project } from '../project/project';

/** The same for two projects that hold the same, however they came to. It is no guard against forgery. */
export function fingerprint(project: Project): string {
  const digest = (bytes: Uint8Array): string =>
    `${bytes.length.toString(36)}-${(crc32.buf(bytes) >>> 0).toString(36)}`;
  return digest(new TextEncoder().encode(orderedJson(project, digest)));
}

/** The same whatever its replay and sliders, which a short link can replace. */
export function baseFingerprint(project: Project): string {
  return fingerprint({ ...project, tuning: {}, replay: undefined });
}
