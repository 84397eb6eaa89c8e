import { normalizePath } from 'vite';
import { inRoot } from '../paths.mjs';

/** With forward slashes, as Vite writes its module ids on every system. */
export const siteRoot = normalizePath(inRoot('web/site'));

/** The relative link from a page, such as `lessons/2-geometry/`, to the site's root. */
export function toRoot(page: string): string {
  return '../'.repeat(page.split('/').length - 1) || './';
}
