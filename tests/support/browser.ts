import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { watchProblems } from './page-problems.js';
import { siteFolder } from './paths.js';
import { type ServerOptions, startServer, strictPolicy } from './static-server.mjs';

export { expect, strictPolicy };

interface Fixtures {
  /** Lets a test cause the problems that match. Any other console error, page error or outside request fails it. */
  allowProblem: (pattern: RegExp) => void;
  /** Starts a server for the length of the test, and gives its URL. */
  serve: (options: ServerOptions) => Promise<string>;
  /** The URL of the built site, served under a sub-path and the strict content security policy. */
  site: string;
}

export const test = base.extend<Fixtures>({
  allowProblem: [
    async ({ context }, use) => {
      const allowed: RegExp[] = [];
      const problems = await watchProblems(context);
      await use((pattern) => allowed.push(pattern));
      expect(problems.filter((problem) => !allowed.some((pattern) => pattern.test(problem)))).toEqual([]);
    },
    { auto: true },
  ],
  serve: async ({ context }, use) => {
    const servers: Awaited<ReturnType<typeof startServer>>[] = [];
    await use(async (options) => {
      const server = await startServer(options);
      servers.push(server);
      return server.url;
    });
    // A page that outlived its server would log failed requests.
    context.removeAllListeners('console');
    await Promise.all(servers.map((server) => server.close()));
  },
  site: async ({ serve }, use) =>
    use(await serve({ folder: siteFolder, base: '/courses/polyreg/', csp: strictPolicy })),
});

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} ${node.target}: ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = () =>
    page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  await expect.poll(overflow).toBe(0);
}
