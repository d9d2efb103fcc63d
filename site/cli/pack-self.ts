import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** This very copy of the package as npm's tarball, whether it is a clone or is installed. */
export function packSelf(packageRoot: string): { name: string; bytes: Uint8Array } {
  const manifest = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')) as {
    files: string[];
  };
  const copy = mkdtempSync(join(tmpdir(), 'anchor-pack-'));
  try {
    for (const name of [...manifest.files.filter((it) => !it.startsWith('!')), 'LICENSE'])
      cpSync(join(packageRoot, name), join(copy, name), { recursive: true });
    // npm 10 runs `prepare` even with --ignore-scripts, and an installed copy cannot be prepared.
    const compiled = { ...manifest, scripts: undefined, devDependencies: undefined };
    writeFileSync(join(copy, 'package.json'), JSON.stringify(compiled, null, 2));
    execSync('npm pack --pack-destination . --loglevel error', { cwd: copy, stdio: 'pipe' });
    const name = readdirSync(copy).find((it) => it.endsWith('.tgz'))!;
    return { name, bytes: readFileSync(join(copy, name)) };
  } finally {
    rmSync(copy, { recursive: true });
  }
}
