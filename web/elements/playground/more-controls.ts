import type { DatasetName, PolyregPlaygroundElement } from '../api.js';
import { catalogue, mostSamplePoints } from '../data/named.js';
import { controls, formatCount, slider } from '../drawing/index.js';
import { bandMenu, descentControls, descentMenus } from '../setting-controls.js';

export const moreControls = ['noise', 'size', 'band', ...descentControls];

function noiseSlider(host: PolyregPlaygroundElement, usual: number): unknown {
  const max = 4 * (usual || 0.1);
  const onChange = (noise: number): unknown => Object.assign(host, { noise });
  return slider({ label: 'Noise', value: host.noise ?? usual, min: 0, max, step: max / 40, onChange });
}

function sizeSlider(host: PolyregPlaygroundElement, usual: number): unknown {
  const onChange = (n: number): unknown => Object.assign(host, { n });
  return slider({
    label: 'Size',
    value: host.n ?? usual,
    min: 10,
    max: mostSamplePoints,
    log: true,
    format: formatCount,
    onChange,
  });
}

/** The settings under "More": those that apply to the chosen data. */
export function drawMore(host: PolyregPlaygroundElement, choice: DatasetName | 'own', shown: Set<string>): unknown {
  const { noise, n } = choice === 'own' ? { noise: undefined, n: undefined } : catalogue[choice];
  return controls(
    ...(choice === 'drift' ? [] : descentMenus(host, shown)),
    shown.has('band') && bandMenu(host, 'confidence'),
    shown.has('noise') && noise !== undefined && noiseSlider(host, noise),
    shown.has('size') && n !== undefined && sizeSlider(host, n),
  );
}
