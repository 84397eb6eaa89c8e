// Runs one suite, in a process of its own so that no other suite has trained the compiler or filled the heap.
import { writeFileSync } from 'node:fs';
import { timeNative } from './python.mjs';
import { settings } from './timing.mjs';

const [name, file, mode] = process.argv.slice(2);
settings.quick = mode === 'quick';
const { default: run } = await import(`./suites/${name}.mjs`);
writeFileSync(file, JSON.stringify(await run({ timeNative })));
