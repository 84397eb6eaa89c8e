import { StreamingFit } from 'polyreg';
import 'polyreg/elements';

const trend = new StreamingFit({ degree: 2, window: 100 });

function draw() {
  const { x, y, lower, upper } = trend.model().curve({ points: 61 });
  const points = (values) => Array.from(values, (value, index) => `${10 * index},${200 - 4 * value}`);
  document.querySelector('#trend').setAttribute('points', points(y).join(' '));
  document.querySelector('#band').setAttribute('points', [...points(upper), ...points(lower).reverse()].join(' '));
  document.querySelector('output').value = JSON.stringify([x, lower, y, upper].map((values) => values.at(-1)));
}

window.addEventListener('reading', ({ detail: { time, value } }) => {
  document.querySelector('polyreg-stream').push(time, value);
  trend.push(time, value);
  if (trend.n > 3) draw();
});
