import { Model } from 'polyreg';
import { expect } from '../support/browser.js';
import { test } from './workbench-page.js';

const markup = '<img src=x onerror=alert(1)>';
const closing = '--></title></script><b id=out>';
const table = `"${markup}","=1+1","a;@SUM(1)",__proto__
[${closing}],[${closing}],,
1,2,1,5\n2,5,4,3\n3,"${markup}",2,8\n4,17,9,1\n5,26,3,7\n6,37,8,2\n7,50,5,9\n8,66,7,4\n`;

test('markup and formulas in a table stay text in the page and in every download', async ({ bench, page }) => {
  await bench.drop(`${markup}.csv`, table);
  await bench.choose('Output (y)', `=1+1 (${closing})`);
  await bench.choose('Degree', '1');
  await expect(page.getByRole('table', { name: 'not read' })).toContainText(markup);
  await expect(page.locator('main img, #out')).toHaveCount(0);

  const svg = String(await bench.download('Figure (SVG)'));
  const picture = await page.evaluate((text) => {
    const parsed = new DOMParser().parseFromString(text, 'image/svg+xml');
    return { foreign: parsed.querySelectorAll('img, b, parsererror').length, text: parsed.documentElement.textContent };
  }, svg);
  expect(picture).toEqual({ foreign: 0, text: expect.stringContaining(markup) });
  const png = await bench.download('Figure (PNG)');
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.readUInt32BE(16), 'its width').toBeGreaterThan(1500);
  const report = String(await bench.download('Report (HTML)'));

  await page.getByText('More inputs').click();
  for (const name of ['a;@SUM(1)', '__proto__']) await page.getByRole('checkbox', { name }).check();
  await bench.settled();
  const [head] = String(await bench.download('Predictions (CSV)')).split('\r\n');
  expect(head).toContain(`"line","${markup}","a;'@SUM(1)","__proto__","'=1+1",`);
  const model = Model.fromJSON(JSON.parse(String(await bench.download('Model (JSON)'))));
  expect(model.inputs).toEqual([markup, 'a;@SUM(1)', '__proto__']);
  await bench.press('JavaScript');
  const evaluate = new Function(`return ${await bench.copied('Copy equation')}`)();
  expect(evaluate(1, 2, 3)).toBeCloseTo(model.predict([1, 2, 3]) as number, 6);

  await page.goto('about:blank');
  await page.setContent(report);
  await expect(page).toHaveTitle(`=1+1 against ${markup}`);
  await expect(page.getByText(`=1+1 (${closing})`).first()).toBeVisible();
  await expect(page.locator('img, script, #out')).toHaveCount(0);
});
