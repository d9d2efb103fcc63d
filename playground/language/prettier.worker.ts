import { expose } from 'comlink';
import { formatFile } from './format';

expose(formatFile);
