import { html, type LitElement, nothing, type TemplateResult } from 'lit';
import type { EquationOptions } from 'polyreg';
import { button, choice, controls, plotToPng, plotToSvg, select } from 'polyreg/drawing';
import type { DecimalMark } from 'polyreg/table';
import { embedCode, isEmbeddable } from '../files/embed.js';
import { largestLinkedFile, writeLink } from '../files/link.js';
import { captured } from '../files/picture.js';
import { reportHtml } from '../files/report.js';
import type { Questions } from '../questions.js';
import type { Session } from '../session.js';
import { clipped, titleOf } from '../text.js';
import type { Outcome } from '../types.js';
import { field, hint } from './parts.js';
import { fitPlot, residualPlot } from './plots.js';
import { failureView } from './status.js';

type Format = NonNullable<EquationOptions['format']>;

const formats: [Format, string][] = [
  ['text', 'Text'],
  ['excel', 'Excel'],
  ['c', 'C'],
  ['python', 'Python'],
  ['js', 'JavaScript'],
  ['latex', 'LaTeX'],
];
const marks: [DecimalMark, string][] = [
  ['.', 'Point'],
  [',', 'Comma'],
];

/** The equation, the downloads and the link. */
export class ExportView {
  private format: Format = 'text';
  /** Starts as the reader's own, which is the one that their spreadsheet expects. */
  private decimal: DecimalMark = (0.5).toLocaleString().includes(',') ? ',' : '.';
  private cells = '';
  private notice = { text: '', about: undefined as Outcome | undefined };

  constructor(
    private readonly session: Session,
    private readonly questions: Questions,
    private readonly host: LitElement,
  ) {}

  private save(suffix: string, content: BlobPart, type: string): void {
    const stem = this.session.file?.name.replace(/\.\w+$/, '');
    const href = URL.createObjectURL(new Blob([content], { type }));
    Object.assign(document.createElement('a'), { href, download: `${stem}-${suffix}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  private action(label: string, act: () => unknown, enabled = true): TemplateResult {
    const { session } = this;
    const onClick = async (): Promise<void> => {
      this.notice = { text: '', about: session.outcome };
      if (session.failure?.stage === 'export') session.failure = undefined;
      try {
        await act();
        session.redraw();
      } catch (error) {
        session.fail('export', error);
      }
    };
    return button({ label, onClick, disabled: session.stale || !enabled });
  }

  private async copy(what: string, text: string): Promise<void> {
    if (!navigator.clipboard) throw new Error('This browser allows copying only on pages served over HTTPS.');
    await navigator.clipboard.writeText(text);
    this.notice.text = `Copied the ${what}.`;
  }

  private async saveReport(outcome: Outcome): Promise<void> {
    const { file, overview, comparison } = this.session;
    if (!file || !overview) return;
    const figures: string[] = [];
    for (const options of [fitPlot(outcome), residualPlot(outcome)])
      figures.push(await captured(this.host.renderRoot, options, plotToSvg));
    const equation = await this.questions.ask('equation', { model: outcome.model, options: {} });
    this.save('report.html', reportHtml({ file, overview, outcome, comparison, equation, figures }), 'text/html');
  }

  private equationView({ model, inputs }: Outcome): TemplateResult {
    const { format, decimal, cells } = this;
    const names = format === 'excel' && cells.trim() ? cells.trim().split(/[\s,;]+/) : undefined;
    const hasMark = format === 'text' || format === 'latex' || format === 'excel';
    const request = { model, options: { format, names, ...(hasMark && { decimal }) } };
    const copy = async (): Promise<void> => this.copy('equation', await this.questions.ask('equation', request));
    const cellsField = field({
      label: inputs.length === 1 ? `Cell of ${clipped(inputs[0].name)}` : 'Cells of the inputs',
      value: cells,
      placeholder: inputs.length === 1 ? 'A2' : 'A2, B2, …',
      onInput: (text) => Object.assign(this, { cells: text }),
    });
    return html`${controls(
      choice({
        label: 'Equation',
        value: format,
        options: formats,
        onChange: (value) => Object.assign(this, { format: value }),
      }),
      select({
        label: 'Decimals in exports',
        value: decimal,
        options: marks,
        onChange: (value) => Object.assign(this, { decimal: value }),
      }),
      format === 'excel' && cellsField,
    )}
    ${this.questions.show('equation', request, (text) => html`<pre tabindex="0" role="group" aria-label="The equation">${clipped(text, 20_000)}</pre>`)}
    ${format === 'excel' && inputs.length > 1 ? hint(`The cells are, in order: ${inputs.map(titleOf).join(', ')}.`) : nothing}
    <div class="buttons">${this.action('Copy equation', copy)}</div>`;
  }

  draw(outcome: Outcome): TemplateResult {
    const { session, notice } = this;
    const { file = new File([], ''), reading, settings } = session;
    const figure = async (
      suffix: string,
      type: string,
      capture: (plot: Element) => string | Promise<Blob>,
    ): Promise<void> =>
      this.save(suffix, await captured<string | Blob>(this.host.renderRoot, fitPlot(outcome), capture), type);
    const linkable = file.size <= largestLinkedFile;
    return html`${this.equationView(outcome)}
      <h3>Download</h3>
      <div class="buttons">
        ${this.action('Report (HTML)', () => this.saveReport(outcome), !session.activity)}
        ${this.action('Model (JSON)', () => this.save('model.json', outcome.model.json, 'application/json'))}
        ${this.action('Predictions (CSV)', () => session.predictions(outcome, this.decimal, (csv) => this.save('predictions.csv', csv, csv.type)))}
        ${this.action('Figure (SVG)', () => figure('fit.svg', 'image/svg+xml', plotToSvg))}
        ${this.action('Figure (PNG)', () => figure('fit.png', 'image/png', plotToPng))}
      </div>
      ${hint('The report is one file, ready to print, that records the settings and every row left out.')}
      <h3>Share</h3>
      <div class="buttons">
        ${this.action('Copy link', async () => this.copy('link', await writeLink({ file, reading, settings })), linkable)}
        ${this.action('Copy embed code', () => this.copy('embed code', embedCode(outcome)), isEmbeddable(outcome))}
      </div>
      ${hint('Both carry the data. A link takes a file of up to 50 KB; an embedded figure, one input and 2,000 unweighted rows.')}
      <p class="notice" role="status">${notice.about === outcome ? notice.text : nothing}</p>
      ${failureView(session, 'export')}`;
  }
}
