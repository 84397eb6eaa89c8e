import { type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { DatasetName, PolyregPlaygroundElement } from '../api.js';
import { flag, text } from '../attributes.js';
import type { Dataset } from '../data/dataset.js';
import { catalogue, datasetNames, driftWindow } from '../data/named.js';
import { waiting } from '../data-figure.js';
import { attempt, button, controls, select } from '../drawing/index.js';
import { transportControls } from '../player-figure.js';
import { DescentRun } from '../scenes/descent-run.js';
import { streamAxes } from '../scenes/stream-view.js';
import { degreeSlider, windowSlider } from '../setting-controls.js';
import { descentBoard, streamBoard, wideBoard } from './board.js';
import { Importer } from './importer.js';
import { drawMore, moreControls } from './more-controls.js';
import { PlaygroundState } from './playground-state.js';
import { Sharing } from './sharing.js';
import { playgroundStyles } from './styles.js';

type Drawer = 'More' | 'Your data';

/**
 * Points stream in, descent chases the exact fit, and a slider sets the degree; with the loss and the held-out error.
 *
 * @tag polyreg-playground
 */
export class PlaygroundElement extends PlaygroundState implements PolyregPlaygroundElement {
  static override styles: CSSResultGroup = [PlaygroundState.styles, playgroundStyles];
  static override properties: PropertyDeclarations = {
    share: { converter: flag },
    embedSrc: { attribute: 'embed-src', converter: text },
  };

  /** Opens the link in the page's URL, and offers "Copy link". Without it the URL is left alone. */
  share?: boolean;
  /** The address of `embed.js`. With it, "Copy embed code" is offered. */
  embedSrc?: string;

  protected override readonly offeredControls = [
    ...transportControls,
    'degree',
    'dataset',
    'window',
    ...moreControls,
    'points',
    'import',
  ];
  protected override readonly usualControls = this.offeredControls;
  private drawer: Drawer | undefined;
  private dropping = false;
  private readonly importer = new Importer((data) => (data ? this.choose('own', data) : this.requestUpdate()));
  private readonly sharing = new Sharing(this, {
    take: () => this.snapshot(),
    restore: (state) => this.restore(state),
  });

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.importer.cancel();
  }

  protected override draw(): unknown {
    const board = (): unknown => {
      const source = this.source();
      return source ? this.drawData(source) : waiting;
    };
    return html`<div class=${this.width >= wideBoard ? 'wide' : 'narrow'} @input=${() => this.sharing.close()}>
      ${this.sharing.drawLinkError()}${this.drawSettings(this.shownControls())}
      <div class="board ${this.dropping ? 'dropping' : ''}" @dragover=${this.onDrag} @dragleave=${this.onDrag} @drop=${this.onDrag}
        @keydown=${this.onKey}>
        ${attempt(board)}
      </div>
      ${this.drawFooter()}
    </div>`;
  }

  protected override drawData(source: Dataset): unknown {
    const run = this.currentRun();
    if (!(run instanceof DescentRun))
      return run && streamBoard(run, source, this.look(streamAxes(run, source)), this.width);
    const edit = this.shownControls().has('points') ? this.editing(source, run) : undefined;
    return descentBoard(run, this.arrived(run), this.model, this.look(run.data), this.width, edit);
  }

  private drawFooter(): unknown {
    const { run } = this;
    const source = run && this.source();
    const editable =
      source && run instanceof DescentRun && this.shownControls().has('points') && this.editing(source, run);
    const undo = editable && { label: 'Undo', disabled: !this.edits(source).canUndo, onClick: () => this.undo() };
    return html`<div class="footer">
        <p class="note">${source?.note} ${undo ? 'Drag a point, or click to add one.' : ''}</p>
        <div class="buttons">${undo ? button({ ...undo, icon: 'undo' }) : nothing}${this.sharing.drawButtons()}</div>
      </div>
      ${this.sharing.drawCopied()}`;
  }

  protected override drawSettings(shown: Set<string>): TemplateResult {
    const { choice, drawer } = this;
    const options = datasetNames.map((name): [DatasetName | 'own', string] => [name, catalogue[name].title]);
    if (this.hasOwnData) options.push(['own', 'Your data']);
    const tab = (name: Drawer, offered: boolean): unknown => {
      const onClick = (): void => {
        this.drawer = this.drawer === name ? undefined : name;
      };
      return offered
        ? html`<button type="button" aria-expanded=${drawer === name} @click=${onClick}>${name}</button>`
        : nothing;
    };
    const more = moreControls.some((name) => shown.has(name));
    const bar = controls(
      ...this.transport(shown),
      shown.has('dataset') &&
        select({ label: 'Data', value: choice, options, onChange: (picked) => this.choose(picked) }),
      shown.has('degree') && html`<div class="degree">${degreeSlider(this)}</div>`,
      shown.has('window') && choice === 'drift' && windowSlider(this, this.window ?? driftWindow),
      (more || shown.has('import')) &&
        html`<div class="buttons tabs">${tab('Your data', shown.has('import'))}${tab('More', more)}</div>`,
    );
    const inside = drawer && (drawer === 'More' ? drawMore(this, choice, shown) : this.importer.draw());
    return html`<div class="toolbar">${bar}${drawer ? html`<div class="drawer">${inside}</div>` : nothing}</div>`;
  }

  private onKey(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.key !== 'z') return;
    event.preventDefault();
    this.undo();
  }

  private onDrag(event: DragEvent): void {
    if (!this.shownControls().has('import')) return;
    event.preventDefault();
    this.dropping = event.type === 'dragover';
    if (event.type === 'drop' && event.dataTransfer) {
      this.drawer = 'Your data';
      this.importer.read(event.dataTransfer.files[0] ?? event.dataTransfer.getData('text'));
    }
    this.requestUpdate();
  }
}
