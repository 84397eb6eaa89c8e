import { html, type LitElement, render } from 'lit';
import { type PlotOptions, plot } from 'polyreg/drawing';

/** Draws a plot off screen, light and at one size whatever the page's theme and width, and hands it to `capture`. */
export async function captured<Result>(
  root: ParentNode,
  options: PlotOptions,
  capture: (plot: Element) => Result | Promise<Result>,
): Promise<Result> {
  const holder = Object.assign(document.createElement('div'), { className: 'paper', inert: true });
  root.append(holder);
  try {
    render(html`<div class="figure">${plot({ ...options, edit: undefined })}</div>`, holder);
    const drawn = holder.querySelector('polyreg-plot') as LitElement;
    await drawn.updateComplete;
    return await capture(drawn);
  } finally {
    holder.remove();
  }
}
