import { parseAst } from 'vite';

const checker = JSON.stringify(new URL('./stated-value.mjs', import.meta.url).href);

function* statements(node: unknown): Generator<{ end: number; expression: { start: number; end: number } }> {
  if (typeof node !== 'object' || node === null) return;
  for (const child of Object.values(node)) yield* statements(child);
  if (node.type === 'ExpressionStatement') yield node;
}

/** An example's code, in which each `expression; // → value` also checks that value. */
export function withChecks(code: string) {
  const edits = [...statements(parseAst(code))].flatMap(({ end, expression }) => {
    const stated = code.slice(end).match(/^\s*\/\/ → (.+)/)?.[1];
    if (stated === undefined) return [];
    return [
      { at: expression.start, text: 'checkStated(' },
      { at: expression.end, text: `, ${JSON.stringify(stated)})` },
    ];
  });
  if (edits.length / 2 !== code.split('// →').length - 1) throw new Error('A `// →` follows no expression statement.');
  const checked = edits
    .sort((a, b) => b.at - a.at)
    .reduce((text, edit) => text.slice(0, edit.at) + edit.text + text.slice(edit.at), code);
  return `import { checkStated } from ${checker}; ${checked}`;
}
