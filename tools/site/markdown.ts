import highlighter from 'highlight.js';
import { Marked, type MarkedExtension, Renderer } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { escaped } from './html.js';

/** Code and tables may be wider than a phone, so each scrolls in a box that the keyboard can reach. */
const wideBlocks: MarkedExtension = {
  renderer: {
    code({ text, lang = '' }): string {
      const code = highlighter.getLanguage(lang)
        ? highlighter.highlight(text, { language: lang }).value
        : escaped(text);
      return `<pre tabindex="0"><code>${code}</code></pre>\n`;
    },
    table(token): string {
      const table = Renderer.prototype.table.call(this, token).replace(/<th[^>]*><\/th>/g, '<td></td>');
      return `<div class="scroll" tabindex="0">${table}</div>\n`;
    },
  },
};

export function renderMarkdown(source: string, ...extensions: MarkedExtension[]): string {
  return new Marked(gfmHeadingId(), wideBlocks, ...extensions).parse(source, { async: false });
}

/** The first heading of a Markdown page, and the paragraph after it, as plain text. */
export function opening(source: string): { title: string; lede: string } {
  const [title, lede = ''] = source.split(/\r?\n\s*\n/, 2).map((block) => block.replace(/^# |[`*]/g, ''));
  return { title, lede: lede.replace(/\s+/g, ' ') };
}
