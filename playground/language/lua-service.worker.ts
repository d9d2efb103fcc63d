import { expose } from 'comlink';
import { LuaService } from './lua/service';

expose(LuaService);
