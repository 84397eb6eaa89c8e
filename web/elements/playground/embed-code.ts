import { namedSettings, type Snapshot } from './snapshot.js';

function attribute([name, value]: [string, string]): string {
  return ` ${name}="${value.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)}"`;
}

/** HTML that shows the same points and settings on another page. Only numbers go inside the data's script element. */
export function embedCode({ settings, points, axes }: Snapshot, scriptUrl: string): string {
  const script = `<script${attribute(['src', scriptUrl])}></script>\n`;
  if (!points)
    return `${script}<polyreg-playground${namedSettings(settings).map(attribute).join('')}></polyreg-playground>`;
  const attributes = namedSettings({ ...settings, datasetName: undefined, n: undefined, noise: undefined });
  if (axes) attributes.push(['x-label', axes.xLabel], ['y-label', axes.yLabel]);
  if (axes?.time) attributes.push(['x-type', 'time']);
  attributes.push(['delimiter', ','], ['decimal', '.']);
  const rows = Array.from(points.x, (x, i) => `    ${x},${points.y[i]}\n`).join('');
  return `${script}<polyreg-playground${attributes.map(attribute).join('')}>
  <script type="text/csv">\n    x,y\n${rows}  </script>\n</polyreg-playground>`;
}
