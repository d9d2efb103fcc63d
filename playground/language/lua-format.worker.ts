import start from '@johnnymorganz/stylua/web';
import { expose } from 'comlink';
import { formatLua } from './lua/format';

const formatter = {
  start: async (wasm: ArrayBuffer): Promise<void> => void (await start({ module_or_path: wasm })),
  format: formatLua,
};
export type LuaFormatter = typeof formatter;

expose(formatter);
