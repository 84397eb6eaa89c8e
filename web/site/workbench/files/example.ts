import { sampleData } from 'polyreg';

/** A simulated calibration as a European spreadsheet saves it, with one failed reading and one outlier. */
export function exampleFile(): File {
  const { y: noise } = sampleData('flat', { n: 33, noise: 0.25, seed: 3 });
  const rows = Array.from(noise, (error, i) => {
    const t = (i - 16) / 16;
    const temperature = 41 + 38 * t + 9 * t ** 2 + 3.5 * t ** 3 + error + (i === 21 ? 4 : 0);
    return `${30_000 + 125 * i};${i === 9 ? 'ERR' : temperature.toFixed(2).replace('.', ',')}`;
  });
  const lines = ['Temperature probe (simulated)', 'ADC;Temperature', 'counts;°C', ...rows];
  return new File([lines.join('\r\n')], 'probe-calibration.csv');
}
