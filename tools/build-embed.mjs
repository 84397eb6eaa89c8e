// Usage: node tools/build-embed.mjs [file]
import { buildEmbed } from './bundle/embed.mjs';
import { inRoot, writeFile } from './paths.mjs';

writeFile(process.argv[2] ?? inRoot('dist/embed.js'), await buildEmbed());
