import type { MarkedExtension, TokenizerAndRendererExtension } from 'marked';
import temml from 'temml';

/** MathML without Temml's style attributes, which a strict policy blocks. formulas.css stands in for them. */
function typeset(tex: string, displayMode: boolean): string {
  // In this font a slanted kappa is easily taken for an x.
  const macros = { '\\kappa': '\\text{κ}' };
  return temml
    .renderToString(tex, { displayMode, macros, throwOnError: true, wrap: 'none' })
    .replace(/ style="[^"]*"/g, '');
}

/** `$$…$$`. The parts between `\qquad`s stand side by side, or one below another on a narrow page. */
const displayed: TokenizerAndRendererExtension = {
  name: 'displayedFormula',
  level: 'block',
  tokenizer(source) {
    const match = /^\$\$([^$]+)\$\$/.exec(source);
    return match ? { type: 'displayedFormula', raw: match[0], tex: match[1] } : undefined;
  },
  renderer({ tex }): string {
    const parts = tex.split('\\qquad').map((part: string) => typeset(part, true));
    return `<div class="formula" tabindex="0">${parts.join('')}</div>\n`;
  },
};

/** `$…$`, with the punctuation that follows, which must not start a line. */
const inline: TokenizerAndRendererExtension = {
  name: 'inlineFormula',
  level: 'inline',
  start: (source) => source.indexOf('$'),
  tokenizer(source) {
    const match = /^\$([^$]+)\$([.,;:?)]*)/.exec(source);
    return match ? { type: 'inlineFormula', raw: match[0], tex: match[1], punctuation: match[2] } : undefined;
  },
  renderer: ({ tex, punctuation }) => `<span class="inline-formula">${typeset(tex, false)}${punctuation}</span>`,
};

export const formulas: MarkedExtension = { extensions: [displayed, inline] };
