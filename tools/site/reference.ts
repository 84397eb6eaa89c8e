import { readdirSync, readFileSync } from 'node:fs';
import type { MarkedExtension } from 'marked';
import { inRoot } from '../paths.mjs';
import { escaped, link, listItems, plainPage } from './html.js';
import { opening, renderMarkdown } from './markdown.js';

const leading = ['api', 'embedding', 'tables'];

/** Every page of docs/ is published, so that the links between them work. */
export function referenceNames(): string[] {
  const names = readdirSync(inRoot('docs')).flatMap((file) => (file.endsWith('.md') ? [file.slice(0, -3)] : []));
  return [...leading.filter((name) => names.includes(name)), ...names.filter((name) => !leading.includes(name))];
}

function read(name: string): string {
  return readFileSync(inRoot(`docs/${name}.md`), 'utf8');
}

/** Where a link written for the repository leads on the site; nowhere, if its target is not published. */
export function siteLink(href: string, names: readonly string[]): string | undefined {
  if (/^(#|[a-z]+:)/.test(href)) return href;
  const [, name, fragment = ''] = /^(?:\.\/)?([\w-]+)\.md(#.*)?$/.exec(href) ?? [];
  return names.includes(name) ? `../${name}/${fragment}` : undefined;
}

function siteLinks(names: readonly string[]): MarkedExtension {
  return {
    renderer: {
      link({ href, tokens }): string {
        const target = siteLink(href, names);
        const text = this.parser.parseInline(tokens);
        return target === undefined ? text : link(escaped(target), text, false);
      },
      image: ({ href, text }) => `<img vite-ignore src="../${escaped(href)}" alt="${escaped(text)}">`,
    },
  };
}

export function referencePage(name: string): string {
  const names = referenceNames();
  const source = read(name);
  const article = renderMarkdown(source, siteLinks(names));
  const headings = [...article.matchAll(/<h2 id="([^"]*)">(.*?)<\/h2>/g)];
  const sections = `<ul>${listItems(headings.map(([, id, text]) => link(`#${id}`, text, false)))}</ul>`;
  const pages = names.map(
    (other) =>
      link(`../${other}/`, escaped(opening(read(other)).title), other === name) + (other === name ? sections : ''),
  );
  const { title, lede } = opening(source);
  return plainPage(
    title,
    lede,
    '',
    `<div class="reference">
<nav aria-label="Reference"><ul>${listItems(pages)}</ul></nav>
<main id="main">${article}</main>
</div>`,
  );
}
