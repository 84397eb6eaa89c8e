import { comparisonKey, defaultSettings, suitedTo } from './settings.js';
import type { Activity, Comparison, Outcome, Overview, Reading, Settings, Source } from './types.js';
import { Cancelled, WorkerClient } from './worker-client.js';

export type Stage = 'read' | 'fit' | 'compare' | 'export';

/** Milliseconds that an outdated job may run on. A quick one is cheaper to finish than to stop. */
const patience = 400;

/** The state of the workbench, and the order of its work: read the file, fit, then compare degrees. */
export class Session {
  file: File | undefined;
  reading: Reading = {};
  settings: Settings = defaultSettings;
  overview: Overview | undefined;
  outcome: Outcome | undefined;
  comparison: Comparison | undefined;
  activity: Activity | undefined;
  failure: { stage: Stage; error: unknown } | undefined;
  private sourceId = 0;
  private version = 0;
  private queue = Promise.resolve();
  private impatience: ReturnType<typeof setTimeout> | undefined;
  private readonly client = new WorkerClient((activity) => {
    this.activity = activity;
    this.redraw();
  });

  constructor(readonly redraw: () => void) {}

  /** Whether the fit on show belongs to earlier settings. */
  get stale(): boolean {
    return this.outcome !== undefined && this.outcome.settings !== this.settings;
  }

  private get source(): Source {
    return { id: this.sourceId, file: this.file as File, reading: this.reading };
  }

  /** With no file, this closes the table. */
  open(file: File | undefined, reading: Reading = {}, settings = defaultSettings): void {
    Object.assign(this, { file, reading, settings, overview: undefined, outcome: undefined, comparison: undefined });
    this.sourceId++;
    this.client.cancel();
    this.refresh();
  }

  reread(change: Reading): void {
    if (this.file) this.open(this.file, { ...this.reading, ...change }, this.settings);
  }

  change(change: Partial<Settings>): void {
    const before = comparisonKey(this.settings);
    this.settings = { ...this.settings, ...change };
    if (comparisonKey(this.settings) !== before) this.comparison = undefined;
    this.refresh();
  }

  toggleLine(line: number): void {
    const { excluded } = this.settings;
    const others = excluded.filter((other) => other !== line);
    this.change({ excluded: excluded.includes(line) ? others : [...others, line].sort((a, b) => a - b) });
  }

  cancel(): void {
    const stage = !this.overview
      ? 'read'
      : !this.outcome || this.stale
        ? 'fit'
        : this.comparison
          ? 'export'
          : 'compare';
    this.version++;
    this.client.cancel();
    this.fail(stage, new Cancelled());
  }

  fail(stage: Stage, error: unknown): void {
    this.failure = { stage, error };
    this.activity = undefined;
    if (stage === 'fit') this.outcome = undefined;
    this.redraw();
  }

  /** Does whatever the present file and settings still lack. */
  refresh(): void {
    this.version++;
    this.failure = undefined;
    this.redraw();
    if (!this.file) {
      this.activity = undefined;
      return;
    }
    this.activity = { text: this.overview ? 'Fitting' : 'Reading' };
    this.impatience ??= setTimeout(() => this.client.cancel(), patience);
    if (!this.overview) {
      this.enqueue(
        'read',
        () => this.client.run('overview', this.source),
        (overview) => {
          this.overview = overview;
          this.settings = suitedTo(overview, this.settings);
        },
      );
    }
    const request = (): { source: Source; settings: Settings } => ({ source: this.source, settings: this.settings });
    this.enqueue(
      'fit',
      () => this.client.run('analyse', request()),
      (outcome) => {
        this.outcome = { ...outcome, settings: this.settings };
      },
    );
    if (!this.comparison) {
      this.enqueue(
        'compare',
        () => this.client.run('compare', request()),
        (comparison) => {
          this.comparison = comparison;
        },
      );
    }
  }

  predictions(outcome: Outcome, decimal: '.' | ',', deliver: (file: Blob) => void): void {
    const { settings, model, newReading } = outcome;
    const request = { source: this.source, settings, model, newReading, decimal };
    if (this.failure?.stage === 'export') this.failure = undefined;
    this.enqueue('export', () => this.client.run('predictions', request), deliver);
  }

  /** Runs a job after the earlier ones. It is dropped if the settings change, or if what it builds on has failed. */
  private enqueue<Result>(stage: Stage, job: () => Promise<Result>, accept: (result: Result) => void): void {
    const { version } = this;
    const step = this.queue.then(async () => {
      const isCurrent = (): boolean => version === this.version;
      if (!isCurrent() || this.failure?.stage === 'read' || this.failure?.stage === 'fit') return;
      clearTimeout(this.impatience);
      this.impatience = undefined;
      try {
        const result = await job();
        if (isCurrent()) accept(result);
      } catch (error) {
        if (isCurrent()) this.fail(stage, error);
      }
      if (this.queue === step) this.activity = undefined;
      this.redraw();
    });
    this.queue = step;
  }
}
