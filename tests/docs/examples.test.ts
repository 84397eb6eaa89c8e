import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { filesUnder } from '../../tools/paths.mjs';
import { codeBlocks } from '../support/code-blocks.js';
import { type Project, projectWithTarball } from '../support/consumer.js';
import { withChecks } from './with-checks.js';

const pages = ['README.md', ...filesUnder('docs', /\.md$/), ...filesUnder('web/site/lessons', /\.md$/)];
const examples = pages.flatMap((page) => codeBlocks(page, 'js').map((block) => ({ page, ...block })));

let project: Project;
beforeAll(() => {
  project = projectWithTarball();
});
afterAll(() => project?.remove());

test('the README has an example with a checked value', () => {
  expect(examples.some(({ page, code }) => page === 'README.md' && code.includes('// →'))).toBe(true);
});

for (const { page, line, code } of examples) {
  test(`the example at ${page}:${line} runs and gives the values it states`, () => {
    const folder = mkdtempSync(join(project.folder, 'example-'));
    writeFileSync(join(folder, 'example.mjs'), withChecks(code));
    expect(() => project.run(process.execPath, ['example.mjs'], { cwd: folder })).not.toThrow();
  });
}
