import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { Cage } from './cage';
import { mutant, targets } from './targets';

const command = new Command('npm run fuzz --')
  .argument('[parsers...]', `any of ${Object.keys(targets).join(', ')}`)
  .option('--seed <number>', "the first case's seed", Number, 1)
  .option('--cases <number>', 'how many for each parser', Number, 1000)
  .option('--kilobytes <number>', 'how much a stretch adds', Number, 256)
  .option('--seconds <number>', "the cap on a case's processor time", Number, 5)
  .option('--megabytes <number>', "the cap on the worker's heap", Number, 512)
  .parse();
const { seed: first, cases, kilobytes, ...caps } = command.opts();
const unknown = command.args.find((name) => !Object.hasOwn(targets, name));
if (unknown) command.error(`There is no parser called ${unknown}. See --help`);

const cage = new Cage(caps);
for (const target of command.args.length > 0 ? command.args : Object.keys(targets)) {
  const counts = { read: 0, refused: 0, fault: 0 };
  let slowest = { seconds: 0, seed: first };
  for (let seed = first; seed < first + cases; seed++) {
    const { bytes, steps } = mutant(target, seed, kilobytes * 1024);
    const { outcome, message, seconds } = await cage.run(target, bytes);
    counts[outcome]++;
    if (seconds > slowest.seconds) slowest = { seconds, seed };
    if (outcome !== 'fault') continue;
    const file = `.astro/fuzz/${target}-${seed}`;
    writeFileSync(file, bytes);
    console.log(`${file}: ${message}\n  ${steps.join('; ')}`);
    process.exitCode = 1;
  }
  console.log(
    `${target}: ${counts.read} read, ${counts.refused} refused, ${counts.fault} faults.`,
    `The slowest took ${slowest.seconds.toFixed(1)} s, with --seed ${slowest.seed}`,
  );
}
await cage.close();
