import { html } from 'lit';
import { Descent, type DescentOptions } from 'polyreg';
import { button, playButton, slider } from 'polyreg/drawing';
import { LessonFigure } from '../shared/lesson-figure.js';
import type { Points } from '../shared/samples.js';

interface Moment {
  parameters: number[];
  loss: number;
  /** The rows of the step that led here. */
  batch: number[];
  diverged: boolean;
}

/** A whole descent, run ahead of time so that the reader can move through it both ways. */
export class Recording {
  readonly moments: Moment[] = [];
  readonly descent: Descent;

  constructor({ x, y }: Points, options: DescentOptions, steps: number) {
    const descent = new Descent(x, y, options);
    for (let step = 0; step <= steps; step++) {
      const { batch, status } = step ? descent.step() : descent.progress;
      this.moments.push({ parameters: descent.parameters, loss: descent.loss, batch, diverged: status === 'diverged' });
    }
    this.descent = descent;
  }

  /** The curve as it was after `step` steps. */
  curveAt(step: number): { predict(x: ArrayLike<number>): Float64Array } {
    return {
      predict: (x) => {
        this.descent.parameters = this.moments[step].parameters;
        return this.descent.predict(x);
      },
    };
  }
}

/** A figure with a timeline: play, step either way, or scrub. */
export abstract class Replay extends LessonFigure {
  protected abstract readonly lastStep: number;
  protected abstract readonly stepsPerSecond: number;
  protected abstract time: number;

  protected get step(): number {
    return Math.floor(this.time);
  }

  protected override tick(seconds: number): void {
    const from = this.time < this.lastStep ? this.time : 0;
    this.time = Math.min(from + seconds * this.stepsPerSecond, this.lastStep);
    this.playing = this.time < this.lastStep;
  }

  protected timeline(): unknown[] {
    const { step, lastStep } = this;
    const goTo = (time: number): void => {
      [this.time, this.playing] = [time, false];
    };
    return [
      html`<div class="buttons">
        ${playButton(this)}
        ${button({ label: 'One step', icon: 'step', compact: true, onClick: () => goTo((step + 1) % (lastStep + 1)) })}
        ${button({ label: 'Back to the start', icon: 'reset', compact: true, onClick: () => goTo(0) })}
      </div>`,
      slider({ label: 'Step', min: 0, max: lastStep, value: step, onChange: goTo }),
    ];
  }
}
