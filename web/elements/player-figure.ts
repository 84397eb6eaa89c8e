import { html, type PropertyDeclarations, type PropertyValues } from 'lit';
import { integer, positive } from '../lib/options.js';
import { flag, value } from './attributes.js';
import { DataFigure } from './data-figure.js';
import { button, playButton, prefersReducedMotion } from './drawing/index.js';
import type { Run } from './scenes/run.js';
import { speedMenu } from './setting-controls.js';

export const transportControls = ['play', 'step', 'reset', 'speed'];

/** An element with a run that can be played, stepped and reset. */
export abstract class PlayerFigure extends DataFigure {
  static override properties: PropertyDeclarations = {
    autoplay: { converter: flag },
    speed: { converter: value },
  };

  /** Default 2. */
  declare degree?: number;
  /** Plays once it is on screen, unless the reader prefers reduced motion. */
  autoplay?: boolean;
  /** A multiple of the normal pace. Default 1. */
  speed?: number;

  /** Counts resets, so that each one makes a new run. */
  protected resets = 0;
  /** The run that played to its end. A change that replaces it is played too. */
  private ended: Run | undefined;
  /** A pause before the first drawing overrides `autoplay`. */
  private pausedEarly = false;

  /** The run for the present settings, or `undefined` while the data are loading. */
  protected abstract currentRun(): Run | undefined;

  protected get usualAutoplay(): boolean {
    return false;
  }

  protected get autoplays(): boolean {
    return (this.autoplay ?? this.usualAutoplay) && !prefersReducedMotion();
  }

  /** Whether a run that is made now will be played. */
  protected get willPlay(): boolean {
    return this.playing || this.ended !== undefined || (!this.hasUpdated && this.autoplays);
  }

  /** Pauses, and takes `count` steps. */
  step(count = 1): void {
    this.pause();
    const run = this.currentRun();
    if (!run) return;
    run.target = run.step + integer('The step count', count, 0);
    while (run.behind) run.catchUp();
    this.requestUpdate();
  }

  /** Goes back to step 0. */
  reset(): void {
    this.resets++;
    this.requestUpdate();
  }

  protected pause(): void {
    [this.playing, this.ended, this.pausedEarly] = [false, undefined, true];
  }

  /** The run, unless the settings are at fault; `draw` reports that. */
  protected get run(): Run | undefined {
    try {
      return this.currentRun();
    } catch {
      return undefined;
    }
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.hasUpdated ? changed.has('autoplay') : !this.playing && !this.pausedEarly) this.playing = this.autoplays;
    if (this.playing && changed.has('playing') && this.run?.finished) this.resets++;
    const { run } = this;
    if (this.ended && run && run !== this.ended) [this.playing, this.ended] = [true, undefined];
    run?.catchUp();
    if (this.playing && (run?.finished || run?.failure)) [this.playing, this.ended] = [false, run];
  }

  protected override tick(seconds: number): void {
    const { run } = this;
    // Steps that a slow machine could not take in time are dropped, not owed.
    if (run) run.target = Math.min(run.target, run.step + 1) + seconds * run.pace * positive('speed', this.speed ?? 1);
  }

  protected override updated(): void {
    super.updated();
    if (!this.playing && this.onScreen && this.run?.behind) this.requestUpdate();
  }

  /** Work that was put off while the element was off screen is done now. */
  protected override onShown(): void {
    this.requestUpdate();
  }

  protected transport(shown: Set<string>): unknown[] {
    const finished = this.run?.finished;
    const buttons = [
      shown.has('play') && playButton(this),
      shown.has('step') &&
        button({ label: 'Step', icon: 'step', compact: true, disabled: finished, onClick: () => this.step() }),
      shown.has('reset') && button({ label: 'Reset', icon: 'reset', compact: true, onClick: () => this.reset() }),
    ].filter(Boolean);
    return [buttons.length > 0 && html`<div class="buttons">${buttons}</div>`, shown.has('speed') && speedMenu(this)];
  }
}
