import { type CSSResultGroup, html, nothing, type TemplateResult } from 'lit';
import { define, Figure } from 'polyreg/drawing';
import { readLink } from './files/link.js';
import { Questions } from './questions.js';
import { Session } from './session.js';
import { baseStyles } from './styles/base.js';
import { openingStyles } from './styles/opening.js';
import { resultsStyles } from './styles/results.js';
import { coefficientsView } from './views/coefficients.js';
import { comparisonView } from './views/comparison.js';
import { dataView } from './views/data.js';
import { ExportView } from './views/export.js';
import { fitView } from './views/fit.js';
import { section } from './views/parts.js';
import { ReadingsView } from './views/readings.js';
import { rowsView } from './views/rows.js';
import { settingsView } from './views/settings.js';
import { openFile, openText, startView } from './views/start.js';
import { failureView, statusView } from './views/status.js';

class Workbench extends Figure {
  static override styles: CSSResultGroup = [Figure.styles, baseStyles, openingStyles, resultsStyles];
  private readonly session = new Session(() => this.requestUpdate());
  private readonly questions = new Questions(() => this.requestUpdate());
  private readonly readings = new ReadingsView(this.questions);
  private readonly exports = new ExportView(this.session, this.questions, this);
  private revealed = 0;
  private listening = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    this.listening = new AbortController();
    const { signal } = this.listening;
    window.addEventListener('dragover', (event) => this.onDrag(event), { signal });
    window.addEventListener('dragleave', () => this.toggleAttribute('dragging', false), { signal });
    window.addEventListener('drop', (event) => this.onDrop(event), { signal });
    window.addEventListener('paste', (event) => this.onPaste(event), { signal });
    window.addEventListener('hashchange', () => this.openLink(), { signal });
    this.openLink();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening.abort();
    this.session.cancel();
  }

  private openLink(): void {
    try {
      const link = readLink(location.hash);
      if (link) this.session.open(link.file, link.reading, link.settings);
    } catch (error) {
      this.session.fail('read', error);
    }
  }

  private onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.toggleAttribute('dragging', true);
  }

  private onDrop(event: DragEvent): void {
    this.toggleAttribute('dragging', false);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(this.session, file);
  }

  /** A pasted table skips the text box, which may choke on it. It never replaces one that is open. */
  private onPaste(event: ClipboardEvent): void {
    if (this.session.file) return;
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const file = event.clipboardData?.files[0];
    // A spreadsheet puts a picture of the cells on the clipboard too, so the text comes first.
    if (/[\r\n]./.test(text)) openText(this.session, text);
    else if (file) openFile(this.session, file);
    else return;
    event.preventDefault();
  }

  private results(): TemplateResult {
    const { session } = this;
    const { outcome } = session;
    const sections = outcome
      ? [
          () => section('Fit', fitView(session, outcome)),
          () => section('Outliers', rowsView(session)),
          () => section('Degrees compared', comparisonView(session, outcome)),
          () => section('Coefficients', coefficientsView(outcome)),
          () => section('Read the curve', this.readings.draw(outcome)),
          () => section('Take it with you', this.exports.draw(outcome)),
        ]
      : [() => section('Fit', failureView(session, 'fit'), rowsView(session))];
    // Sections first appear one to a frame. All at once, they would make one long task.
    this.revealed = outcome ? this.revealed + 1 : 0;
    const growing = outcome !== undefined && this.revealed < sections.length;
    if (growing) requestAnimationFrame(() => this.requestUpdate());
    return html`<div class="results ${session.stale ? 'stale' : ''}" aria-busy=${session.stale || growing}>
      ${sections.slice(0, this.revealed || 1).map((draw) => draw())}
    </div>`;
  }

  protected draw(): unknown {
    const { session } = this;
    if (!session.file) return html`${failureView(session, 'read')}${startView(session)}`;
    const bench = (): unknown => html`<div class="bench">${settingsView(session)}${this.results()}</div>`;
    return html`${statusView(session)}${dataView(session)}${session.overview ? bench() : nothing}`;
  }
}

define('polyreg-workbench', Workbench);
