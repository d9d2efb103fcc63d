import { parentPort, workerData } from 'node:worker_threads';
import { FileError } from '../../../playground/headless/text-file';
import { ProjectError } from '../../../playground/project/project';
import { targets } from './targets';

/** A longer message is no clear one: it quotes the input whole. */
const MAX_MESSAGE_LENGTH = 2000;
/** A library's words for its own failure, which one of our errors may have wrapped. */
const INTERNAL =
  /call stack|cannot read prop|is not a function|is not iterable|invalid \w+ length/i;

parentPort.on('message', async ({ target, bytes }) => {
  try {
    await targets[target].read(Buffer.from(bytes), workerData.folder);
    parentPort.postMessage({ outcome: 'read' });
  } catch (error) {
    const { message, stack } = error;
    const isOurs = error instanceof ProjectError || error instanceof FileError;
    const isClear = isOurs && message.length <= MAX_MESSAGE_LENGTH && !INTERNAL.test(message);
    const place = stack.match(/\n +at .*/g)?.slice(0, 3) ?? [];
    const fault = `${error.name}: ${message.slice(0, 200)}${place.join('')}`;
    parentPort.postMessage(
      isClear ? { outcome: 'refused', message } : { outcome: 'fault', message: fault },
    );
  }
});
parentPort.postMessage('ready');
