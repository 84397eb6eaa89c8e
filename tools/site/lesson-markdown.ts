import type { MarkedExtension } from 'marked';
import { formulas } from './formulas.js';
import { renderMarkdown } from './markdown.js';

const needsScript = '<noscript><p class="needs-script">This figure is drawn live, and needs JavaScript.</p></noscript>';

/** What `::: kind argument` … `:::` becomes. */
const blocks: Record<string, (content: string, argument: string) => string> = {
  figure: (caption, element) => {
    const tag = element.split(' ')[0];
    return `<figure><${element}></${tag}>${needsScript}<figcaption>${caption}</figcaption></figure>`;
  },
  try: (content) => {
    const [question, answer] = content.split('<hr>');
    return `<div class="try"><p class="label">Try it</p>${question}
<details><summary>Show the answer</summary>${answer}</details></div>`;
  },
  myth: (content, claim) =>
    `<div class="myth"><p class="label">Often said, and wrong</p><p class="claim">“${claim}”</p>${content}</div>`,
};

const containers: MarkedExtension = {
  extensions: [
    {
      name: 'container',
      level: 'block',
      tokenizer(source) {
        const match = /^::: (\w+) ?(.*)\n([\s\S]*?)\n:::/.exec(source);
        if (!match) return undefined;
        const [raw, kind, argument, content] = match;
        if (!(kind in blocks)) throw new Error(`No block is called "${kind}". Use ${Object.keys(blocks).join(', ')}.`);
        return { type: 'container', raw, kind, argument, tokens: this.lexer.blockTokens(content, []) };
      },
      renderer({ kind, argument, tokens = [] }): string {
        return `${blocks[kind](this.parser.parse(tokens), argument)}\n`;
      },
    },
  ],
};

/** Markdown with formulas, `:::` blocks, and each `{{name}}` replaced by its computed value. */
export function renderLesson(source: string, numbers: Readonly<Record<string, string | number>>): string {
  const filled = source.replace(/\{\{(\w+)\}\}/g, (_, name: string) => {
    const value = String(numbers[name]);
    if (/undefined|NaN/.test(value)) throw new Error(`The lesson's {{${name}}} came out as ${value}.`);
    return value;
  });
  return renderMarkdown(filled, formulas, containers);
}
