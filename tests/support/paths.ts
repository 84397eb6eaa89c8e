import { existsSync } from 'node:fs';
import { inRoot } from '../../tools/paths.mjs';

export const siteFolder = inRoot(process.env.POLYREG_SITE ?? 'build/site');
export const embedFile = inRoot(process.env.POLYREG_EMBED ?? 'dist/embed.js');

/** A public data file that the project may read but not hold, such as 'real/cars.csv'. */
export const sharedData = (path: string) => inRoot('../shared/data', path);

/** For `describe.skipIf` and `test.skip`. */
export const sharedDataMissing = !existsSync(sharedData('.'));
