import { readFileSync } from 'node:fs';
import { inRoot } from '../../tools/paths.mjs';

/** The fenced blocks of one language in a Markdown file of the project, with the line that each starts on. */
export function codeBlocks(file: string, language: string) {
  const text = readFileSync(inRoot(file), 'utf8');
  return [...text.matchAll(/^( *)```(\S*).*\n([\s\S]*?)^\1```$/gm)]
    .filter((match) => match[2] === language)
    .map((match) => ({ code: match[3], line: text.slice(0, match.index).split('\n').length }));
}
