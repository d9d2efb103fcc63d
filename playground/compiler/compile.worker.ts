import type { Project } from '../project/project';
import { tryCompile } from './outcome';

addEventListener('message', ({ data, ports: [reply] }: MessageEvent<Project['files']>) => {
  reply.postMessage(tryCompile(data));
});
