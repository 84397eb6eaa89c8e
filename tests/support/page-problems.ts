import type { BrowserContext } from '@playwright/test';

const isOutside = (url: URL) => /^(http|ws)s?:$/.test(url.protocol) && url.hostname !== '127.0.0.1';

/** A list that grows with each console error, uncaught exception and outside request. Those requests are blocked. */
export async function watchProblems(context: BrowserContext) {
  const problems: string[] = [];
  context.on('console', (message) => {
    if (message.type() === 'error') problems.push(`console error: ${message.text()} (${message.location().url})`);
  });
  context.on('weberror', (event) => problems.push(`page error: ${event.error().stack}`));
  await context.route(isOutside, (route) => {
    problems.push(`outside request: ${route.request().url()}`);
    return route.abort();
  });
  return problems;
}
