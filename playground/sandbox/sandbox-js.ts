// The sandbox's script for TypeScript and JavaScript projects.
import { MODULE_PARAMETERS } from '../compiler/program';
import { ObjectReader } from '../inspector/probe/object-reader';
import type { ModuleFunction } from '../runtime/modules';
import { ScriptRun } from '../runtime/script-run';
import { sourceUrl } from '../runtime/stack';
import { takeRole } from './roles';
import { scriptUrl } from './script-url';

takeRole((options) => {
  const run = new ScriptRun({ ...options, scope: globalThis });
  return {
    run,
    objects: new ObjectReader(run),
    async load(program) {
      const imports = Object.entries(program.modules).map(([file, { code }]) =>
        importModule(run, file, code),
      );
      run.load(program, new Map(await Promise.all(imports)));
    },
  };
});

async function importModule(
  run: ScriptRun,
  file: string,
  code: string,
): Promise<[string, ModuleFunction]> {
  // The code starts on the wrapper's own line, so that line numbers hold.
  const source = `export default function (${MODULE_PARAMETERS.join()}) {${code}\n}\n//# sourceURL=${sourceUrl(file)}`;
  const url = scriptUrl(source);
  // Safari's stack traces ignore sourceURL.
  run.fileOfUrl.set(url, file);
  const module = (await import(url)) as { default: ModuleFunction };
  URL.revokeObjectURL(url);
  return [file, module.default];
}
