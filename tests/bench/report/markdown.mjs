import { meets } from '../results.mjs';

export const figure = (value) => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

function markdownTable(rows) {
  const headings = Object.keys(rows[0]).filter((heading) => rows.some((row) => row[heading] != null));
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const cell = (value) => (typeof value === 'number' ? figure(value) : (value ?? ''));
  return [
    line(headings),
    line(headings.map((heading) => (typeof rows[0][heading] === 'number' ? '--:' : '---'))),
    ...rows.map((row) => line(headings.map((heading) => cell(row[heading])))),
  ].join('\n');
}

export const suiteTables = ({ tables }) =>
  tables.map(({ title, rows }) => `**${title}**\n\n${markdownTable(rows)}`).join('\n\n');

function verdict(target) {
  if (!meets(target, target.must)) return '**Missed**';
  if (target.aim == null) return 'Met';
  if (meets(target, target.aim)) return 'Aim met';
  return target.must == null ? 'Short of the aim' : 'Met';
}

export function targetsTable(targets) {
  return markdownTable(
    targets.map((target) => {
      const { work, value, best, direction, must, aim, unit } = target;
      const bound = (limit) => (limit == null ? '' : `${direction > 0 ? '≥' : '≤'} ${limit}${unit}`);
      return {
        Work: work,
        'Worst case': figure(value) + unit,
        'Best case': best === value ? '' : figure(best) + unit,
        Required: bound(must),
        Aim: bound(aim),
        Result: verdict(target),
      };
    }),
  );
}
