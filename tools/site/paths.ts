import { fileURLToPath } from 'node:url';
import { normalizePath } from 'vite';

export function inRepository(path: string): string {
  return normalizePath(fileURLToPath(new URL(`../../${path}`, import.meta.url)));
}

export const siteRoot = inRepository('web/site');

/** The relative link from a page, such as `lessons/2-geometry/`, to the site's root. */
export function toRoot(page: string): string {
  return '../'.repeat(page.split('/').length - 1) || './';
}
