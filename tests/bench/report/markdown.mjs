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

/** Of the same target in Node and in Chromium. */
function verdict(runs) {
  const [{ must, aim }] = runs;
  if (must == null && aim == null) return '';
  if (!runs.every((run) => meets(run, must))) return '**Missed**';
  if (aim != null && runs.every((run) => meets(run, aim))) return 'Aim met';
  return must == null ? 'Short of the aim' : 'Met';
}

/** From the worst case to the best. */
function span(run) {
  if (!run) return '';
  const [worst, best] = [figure(run.value), figure(run.best)];
  return `${worst === best ? worst : `${worst} to ${best}`}${run.unit}`;
}

export function targetsTable(targets) {
  const works = [...new Set(targets.map(({ work }) => work))];
  return markdownTable(
    works.map((work) => {
      const runs = targets.filter((target) => target.work === work);
      const [{ direction, must, aim, unit }] = runs;
      const bound = (limit) => (limit == null ? '' : `${direction > 0 ? '≥' : '≤'} ${limit}${unit}`);
      return {
        Work: work,
        Node: span(runs.find(({ inChromium }) => !inChromium)),
        Chromium: span(runs.find(({ inChromium }) => inChromium)),
        Required: bound(must),
        Aim: bound(aim),
        Result: verdict(runs),
      };
    }),
  );
}
