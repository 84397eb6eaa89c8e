import type { PropertyDeclarations, PropertyValues } from 'lit';
import type { Model } from 'polyreg';
import type { BandKind, DatasetName } from '../api.js';
import { value } from '../attributes.js';
import { completeRows, type Dataset, datasetOf, withPoints } from '../data/dataset.js';
import { driftFeed, driftWindow } from '../data/named.js';
import { DescentElement } from '../descent-element.js';
import { type Editing, memo } from '../drawing/index.js';
import { DescentRun, type Start } from '../scenes/descent-run.js';
import { StreamRun } from '../scenes/stream-run.js';
import { Edits } from './edits.js';
import { mostLinkPoints } from './link.js';
import { type Settings, type Snapshot, settingKeys } from './snapshot.js';

/** More points than a link can hold are there from the start, and cannot be edited. */
const mostEditable = mostLinkPoints;
const openingShare = 0.3;

/** The playground without its layout: which data it shows, how they arrive and are edited, and its snapshots. */
export abstract class PlaygroundState extends DescentElement {
  static override properties: PropertyDeclarations = { window: { converter: value } };

  /** The window of the drifting stream, in points. Default 100. */
  window?: number;

  protected override readonly usualBand: BandKind = 'confidence';
  /** The reader's own table. */
  private imported: Dataset | undefined;
  /** Whether a built-in set was picked over the page's or the reader's own data. */
  private namedFirst = false;
  private restoring = false;
  private nextStart: Start | undefined;
  private last: { run: DescentRun; name: string; resets: number } | undefined;
  private readonly editsBySource = new WeakMap<Dataset, Edits>();
  private readonly driftRun = memo((noise: number | undefined, seed: number | undefined, resets: number) => {
    const run = new StreamRun(driftFeed(noise, seed));
    // A link replays from step 0; otherwise the stream opens with something to see.
    if (!this.restoring) run.fill(this.willPlay || resets > 0 ? 12 : 2 * driftWindow);
    return run;
  });

  protected override get usualAutoplay(): boolean {
    return true;
  }

  protected override ownData(): Dataset | 'loading' | undefined {
    return this.namedFirst ? undefined : (this.imported ?? super.ownData());
  }

  protected override noData(): Dataset {
    return this.namedData('cars');
  }

  protected get hasOwnData(): boolean {
    return Boolean(this.imported ?? this.data ?? this.src ?? this.querySelector('script'));
  }

  protected get choice(): DatasetName | 'own' {
    return this.hasOwnData && !this.namedFirst ? 'own' : (this.datasetName ?? 'cars');
  }

  protected choose(choice: DatasetName | 'own', imported = this.imported): void {
    [this.namedFirst, this.imported] = [choice !== 'own', imported];
    if (choice !== 'own') [this.datasetName, this.n, this.noise] = [choice, undefined, undefined];
    this.requestUpdate();
  }

  /** The page's names for its axes do not carry over to data that the reader picked. */
  protected override get renamesAxes(): boolean {
    return !this.namedFirst && !this.imported;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const replaced = changed.has('data') || changed.has('src');
    if (replaced && this.hasUpdated) [this.namedFirst, this.imported] = [false, undefined];
    else if (changed.has('datasetName') && this.datasetName && this.imported) this.namedFirst = true;
    super.willUpdate(changed);
  }

  protected edits(source: Dataset): Edits {
    const shuffled = source.x.length <= mostEditable;
    const edits =
      this.editsBySource.get(source) ?? new Edits(completeRows(source, shuffled ? (this.seed ?? 0) : undefined));
    this.editsBySource.set(source, edits);
    return edits;
  }

  /** After an edit the descent goes on from its present curve. */
  private carryOn(count: number): void {
    const run = this.last?.run;
    this.nextStart = { count, parameters: run?.status === 'diverged' ? undefined : run?.descent?.parameters };
  }

  protected undo(): void {
    const source = this.run instanceof DescentRun && this.source();
    if (!source || !this.edits(source).canUndo) return;
    const [edits, run] = [this.edits(source), this.descentRun(source)];
    edits.undo();
    this.carryOn(run.count + edits.current.x.length - run.data.x.length);
    this.requestUpdate();
  }

  protected editing(source: Dataset, run: DescentRun): Editing | undefined {
    if (run.data.x.length > mostEditable) return undefined;
    const editing = this.edits(source).editing(this.arrived(run), (count) => this.carryOn(count));
    return run.data.x.length < mostEditable ? editing : { ...editing, onAdd: undefined };
  }

  protected override runData(source: Dataset): Dataset {
    return this.edits(source).current;
  }

  /** Points stream in on a reset, and for a built-in set that is about to play. A new setting keeps those that came. */
  protected override startOf(data: Dataset): Start {
    const { nextStart, last } = this;
    this.nextStart = undefined;
    if (nextStart) return nextStart;
    const total = data.x.length;
    const reset = last && last.resets !== this.resets;
    if (!reset && last?.run.data === data) return { count: last.run.count };
    const fresh = last?.name !== this.choice && !(this.imported && this.choice === 'own') && this.willPlay;
    return { count: (reset || fresh) && total <= mostEditable ? Math.ceil(openingShare * total) : total };
  }

  protected override descentRun(source: Dataset): DescentRun {
    const run = super.descentRun(source);
    this.last = { run, name: this.choice, resets: this.resets };
    return run;
  }

  protected override currentRun(): DescentRun | StreamRun | undefined {
    const source = this.source();
    if (this.choice !== 'drift') return source && this.descentRun(source);
    const run = this.driftRun(this.noise, this.seed, this.resets);
    run.configure({ degree: this.degree ?? 2, window: this.window ?? driftWindow });
    return run;
  }

  protected override currentModel(): Model | undefined {
    const run = this.currentRun();
    return run instanceof StreamRun ? run.model : super.currentModel();
  }

  protected snapshot(): Snapshot {
    const { choice } = this;
    const settings: Settings = Object.fromEntries(settingKeys.map((key) => [key, this[key]]));
    Object.assign(settings, { datasetName: choice === 'own' ? undefined : choice, degree: this.degree ?? 2 });
    const [source, run] = [this.source(), this.currentRun()];
    if (!source || !(run instanceof DescentRun)) return { settings, step: run?.step ?? 0 };
    const { x, y } = this.look(source);
    const points = choice === 'own' || this.edits(source).changed ? run.data : undefined;
    const axes = { xLabel: x.label, yLabel: y.label, time: x.type === 'time' || x.type === 'local-time' };
    return { settings, step: run.step, start: run.start, points, axes: points && axes };
  }

  /** Shows a snapshot, paused. Its steps are replayed over the next frames. */
  protected restore({ settings, step, start, points, axes }: Snapshot): void {
    Object.assign(this, settings);
    this.pause();
    this.namedFirst = settings.datasetName !== undefined;
    if (points && axes) {
      const xName = { label: axes.xLabel, type: axes.time ? ('time' as const) : undefined };
      this.imported = datasetOf(points.x, points.y, xName, { label: axes.yLabel });
    }
    const edits = this.edits(this.source() as Dataset);
    if (points || edits.changed)
      edits.replace(points ? withPoints(edits.original, points.x, points.y) : edits.original);
    this.nextStart = start;
    this.reset();
    this.restoring = true;
    const { run } = this;
    this.restoring = false;
    if (run) run.target = step;
  }
}
