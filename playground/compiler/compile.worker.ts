import type { Project } from '../project/project';
import { compileAhead } from './ahead';
import { tryCompile } from './outcome';

const JOBS = { tryCompile, compileAhead };
export type Jobs = typeof JOBS;

addEventListener(
  'message',
  ({ data: [job, files], ports: [reply] }: MessageEvent<[keyof Jobs, Project['files']]>) =>
    reply.postMessage(JOBS[job](files)),
);
