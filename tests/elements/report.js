// Runs in the page that tests/browser/firefox.spec.ts serves, and posts back what the elements show.
const problems = [];
addEventListener('error', (event) => problems.push(event.message));
addEventListener('unhandledrejection', (event) => problems.push(String(event.reason)));
addEventListener('securitypolicyviolation', (event) => problems.push(event.violatedDirective));

async function until(ready) {
  while (!ready()) await new Promise((resolve) => setTimeout(resolve, 50));
}

async function observe() {
  const [playground, fit, descent] = document.querySelectorAll('h1 ~ *');
  const textOf = (element, selector) =>
    [...element.shadowRoot.querySelectorAll(selector)].map((part) => part.textContent.trim());
  await until(() => textOf(playground, '.status')[0]?.includes('settled') && textOf(fit, 'dd').length);
  descent.step(25);
  return {
    playground: {
      shown: textOf(playground, 'dd'),
      status: textOf(playground, '.status'),
      parameters: playground.descent.parameters,
    },
    fit: {
      shown: textOf(fit, 'dd'),
      coefficients: fit.model.coefficients,
      curveIsDrawn: fit.shadowRoot.querySelector('.curve.fit').getBBox().width > 100,
    },
    descent: descent.descent.parameters,
    problems,
  };
}

addEventListener('load', async () => {
  const report = await observe().catch((error) => ({ problems: [String(error)] }));
  await fetch('report', { method: 'POST', body: JSON.stringify(report) });
});
