import { expose, proxy, type ProxyMarked } from 'comlink';
import { LuaService } from './lua/service';

export async function startLuaService(wasm: ArrayBuffer): Promise<LuaService & ProxyMarked> {
  await WebAssembly.compile(wasm);
  return proxy(new LuaService(() => undefined));
}

expose(startLuaService);
