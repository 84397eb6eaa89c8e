import { figure } from './markdown.mjs';

const plot = { left: 64, right: 540, top: 52, bottom: 376 };
const labelGap = 15;

const style = `text { font: 13px system-ui, sans-serif; fill: #333 }
  .title { font-size: 15px; font-weight: 600 }
  line { stroke: #e2e2e2 }
  polyline { fill: none; stroke-width: 1.5; stroke-linejoin: round }
  .ours polyline { stroke-width: 3 }
  .ours text { font-weight: 700 }`;

const peerColours = ['#b85400', '#007a59', '#a8538a', '#8a6d00', '#555555'];

function seriesOf(cases) {
  const peerTimes = (name) => cases.map(({ peers }) => peers.find((peer) => peer.name === name).ms);
  const names = cases[0].peers.map(({ name }) => name).sort();
  return [
    { name: 'polyreg', colour: '#0072b2', times: cases.map(({ typed }) => typed) },
    { name: 'NumPy (native)', colour: '#333333', dash: '5 4', times: cases.map(({ numpy }) => numpy) },
    ...names.map((name, k) => ({ name, colour: peerColours[k], times: peerTimes(name) })),
  ];
}

/** Time against degree on a log scale, as SVG, with each line named at its end. */
export function chart(cases) {
  const series = seriesOf(cases).sort((a, b) => b.times.at(-1) - a.times.at(-1));
  const logs = series.flatMap(({ times }) => times.map(Math.log10));
  const [low, high] = [Math.floor(Math.min(...logs)), Math.ceil(Math.max(...logs))];
  const x = (index) => Math.round(plot.left + (index * (plot.right - plot.left)) / (cases.length - 1));
  const y = (ms) => Math.round(plot.bottom - ((Math.log10(ms) - low) * (plot.bottom - plot.top)) / (high - low));

  const grid = Array.from({ length: high - low + 1 }, (_, k) => 10 ** (low + k)).map(
    (ms) => `<line x1="${plot.left}" x2="${plot.right}" y1="${y(ms)}" y2="${y(ms)}"/>
<text x="${plot.left - 8}" y="${y(ms) + 4}" text-anchor="end">${figure(ms)}</text>`,
  );
  const degrees = cases.map(
    ({ degree }, k) => `<text x="${x(k)}" y="${plot.bottom + 20}" text-anchor="middle">${degree}</text>`,
  );
  let labelY = 0;
  const lines = series.map(({ name, colour, dash = 'none', times }) => {
    labelY = Math.max(labelY + labelGap, y(times.at(-1)) + 4);
    return `<g${name === 'polyreg' ? ' class="ours"' : ''}>
<polyline stroke="${colour}" stroke-dasharray="${dash}" points="${times.map((ms, k) => `${x(k)},${y(ms)}`).join(' ')}"/>
<text x="${plot.right + 8}" y="${labelY}"><tspan fill="${colour}">${name}</tspan> ${figure(times.at(-1))}</text></g>`;
  });
  const title = 'Milliseconds to fit 100,000 rows (log scale; lower is faster)';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 780 430" width="780" height="430" role="img">
<title>${title}</title>
<style>${style}</style>
<rect width="780" height="430" rx="6" fill="#fff"/>
<text class="title" x="16" y="28">${title}</text>
${[...grid, ...degrees, ...lines].join('\n')}
<text x="${(plot.left + plot.right) / 2}" y="${plot.bottom + 42}" text-anchor="middle">Degree</text>
</svg>
`;
}
