import { type CSSResultGroup, css, html, type TemplateResult } from 'lit';
import { controls, Figure, view3dStyles } from 'polyreg/drawing';

const layout = css`
  .beside { display: flex; flex-wrap: wrap; align-items: start; gap: 4px 36px; }
  .main { flex: 999 1 480px; min-width: 0; }
  .side { flex: 1 1 270px; min-width: 0; }
  .side .slider { max-width: none; }
  .panels { align-items: center; }
  .panels > * { min-width: 0; }
  .bar { display: flex; flex-wrap: wrap; align-items: end; justify-content: space-between; gap: 0 40px; }
  .bar .controls { flex: 1 1 380px; }
  .bar .readouts > div { min-width: 76px; }
  .scroll { position: relative; max-height: none; }
  table { width: 100%; font-size: 14px; }
  th, td { padding-left: 10px; }
  .tables table { font-size: 13px; }
  .tables .scroll { max-height: 260px; }
`;

/** A figure of a lesson. Its `draw` lays out its own controls, with `beside` or `pair`. */
export abstract class LessonFigure extends Figure {
  static override styles: CSSResultGroup = [Figure.styles, view3dStyles, layout];
}

/** One picture, with its controls and readouts at its side, or under it on a narrow page. */
export function beside(picture: unknown, inputs: unknown[], outputs?: unknown): TemplateResult {
  return html`<div class="beside">
    <div class="main">${picture}</div>
    <div class="side">${controls(...inputs)}${outputs}</div>
  </div>`;
}

export function controlBar(inputs: unknown[], outputs?: unknown): TemplateResult {
  return html`<div class="bar">${controls(...inputs)}${outputs}</div>`;
}

/** Two panels over the controls that drive both. */
export function pair(left: unknown, right: unknown, inputs: unknown[], outputs?: unknown): TemplateResult {
  return html`<div class="panels"><div>${left}</div><div>${right}</div></div>${controlBar(inputs, outputs)}`;
}
