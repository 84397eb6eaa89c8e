// Usage: node tools/build-embed.mjs [file]
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { buildEmbed } from './bundle/embed.mjs';
import { inRoot } from './paths.mjs';

const file = process.argv[2] ?? inRoot('dist/embed.js');
mkdirSync(dirname(file), { recursive: true });
writeFileSync(file, await buildEmbed());
