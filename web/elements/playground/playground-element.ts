import { type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { DatasetName, PolyregPlaygroundElement } from '../api.js';
import { flag, text } from '../attributes.js';
import type { Dataset } from '../data/dataset.js';
import { catalogue, datasetNames, driftWindow, mostSamplePoints } from '../data/named.js';
import { attempt, button, controls, formatCount, select, slider } from '../drawing/index.js';
import { transportControls } from '../player-figure.js';
import { DescentRun } from '../scenes/descent-run.js';
import { streamAxes } from '../scenes/stream-view.js';
import { bandMenu, degreeSlider, descentControls, descentMenus, windowSlider } from '../setting-controls.js';
import { descentBoard, streamBoard, wideBoard } from './board.js';
import { Importer } from './importer.js';
import { PlaygroundState } from './playground-state.js';
import { Sharing } from './sharing.js';
import { playgroundStyles } from './styles.js';

type Drawer = 'More' | 'Your data';

const moreControls = ['noise', 'size', 'band', ...descentControls];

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
    return html`<div class=${this.width >= wideBoard ? 'wide' : ''} @input=${() => this.sharing.close()} @keydown=${this.onKey}>
      ${this.sharing.drawLinkError()}${this.drawToolbar(this.shownControls())}
      <div class="board ${this.dropping ? 'dropping' : ''}" @dragover=${this.onDrag} @dragleave=${this.onDrag} @drop=${this.onDrag}>
        ${attempt(() => super.draw())}
      </div>
    </div>`;
  }

  protected override drawData(source: Dataset): unknown {
    const run = this.currentRun();
    if (!(run instanceof DescentRun))
      return run && streamBoard(run, source, this.look(streamAxes(run, source)), this.width);
    const edit = this.shownControls().has('points') ? this.editing(source, run) : undefined;
    return descentBoard(run, this.arrived(run), this.model, this.look(run.data), this.width, edit);
  }

  /** The footer carries the note. */
  protected override drawNote(): unknown {
    return nothing;
  }

  protected override drawControls(): unknown {
    const shown = this.shownControls();
    const { run } = this;
    const source = run && this.source();
    const editable = source && shown.has('points') && run instanceof DescentRun && this.editing(source, run);
    const tab = (name: Drawer): TemplateResult => {
      const onClick = (): void => {
        this.drawer = this.drawer === name ? undefined : name;
        this.sharing.close();
      };
      return html`<button type="button" aria-expanded=${this.drawer === name} @click=${onClick}>${name}</button>`;
    };
    return html`<div class="footer">
        ${moreControls.some((name) => shown.has(name)) ? tab('More') : nothing}
        ${shown.has('import') ? tab('Your data') : nothing}
        ${editable ? button({ label: 'Undo', icon: 'undo', disabled: !this.edits(source).canUndo, onClick: () => this.undo() }) : nothing}
        <p class="note">${source?.note} ${editable ? 'Drag a point, or click to add one.' : ''}</p>
        ${this.sharing.drawButtons()}
      </div>
      ${this.sharing.drawCopied()}
      ${this.drawer ? html`<div class="drawer">${this.drawer === 'More' ? this.drawMore(shown) : this.importer.draw()}</div>` : nothing}`;
  }

  private drawToolbar(shown: Set<string>): TemplateResult {
    const options = datasetNames.map((name): [DatasetName | 'own', string] => [name, catalogue[name].title]);
    if (this.hasOwnData) options.push(['own', 'Your data']);
    const data = select({ label: 'Data', value: this.choice, options, onChange: (choice) => this.choose(choice) });
    const window = shown.has('window') && this.choice === 'drift' && windowSlider(this, this.window ?? driftWindow);
    return html`<div class="toolbar">
      ${controls(...this.transport(shown), shown.has('dataset') && data, shown.has('degree') && html`<div class="degree">${degreeSlider(this)}</div>`, window)}
    </div>`;
  }

  private drawMore(shown: Set<string>): unknown {
    const { choice } = this;
    const usual = choice === 'own' ? undefined : catalogue[choice];
    const set =
      (key: 'n' | 'noise') =>
      (value: number): void => {
        this[key] = key === 'n' ? Math.round(value) : value;
      };
    const loudest = 4 * (usual?.noise || 0.1);
    return controls(
      ...(choice === 'drift' ? [] : descentMenus(this, shown)),
      shown.has('band') && bandMenu(this, this.usualBand),
      shown.has('noise') &&
        usual?.noise !== undefined &&
        slider({
          label: 'Noise',
          value: this.noise ?? usual.noise,
          min: 0,
          max: loudest,
          step: loudest / 40,
          onChange: set('noise'),
        }),
      shown.has('size') &&
        usual?.n !== undefined &&
        slider({
          label: 'Size',
          value: this.n ?? usual.n,
          min: 10,
          max: mostSamplePoints,
          log: true,
          format: formatCount,
          onChange: set('n'),
        }),
    );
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
