import type { TemplateResult } from 'lit';
import { prefersReducedMotion, type View, view3d } from 'polyreg/drawing';
import { LessonFigure } from './lesson-figure.js';

type Scene = Pick<Parameters<typeof view3d>[0], 'axes' | 'summary' | 'shapes' | 'points'>;

const turnSeconds = 0.9;

/** A figure with a 3-D view, which it can swing smoothly to a chosen angle. */
export abstract class TurningFigure extends LessonFigure {
  protected abstract view: View;
  private turn: { from: View; to: View; progress: number } | undefined;

  /** Where the view is, or is on its way to. */
  protected get destination(): View {
    return this.turn?.to ?? this.view;
  }

  protected turnTo(to: View): void {
    const from = { ...this.view, yaw: this.view.yaw - 360 * Math.round((this.view.yaw - to.yaw) / 360) };
    if (prefersReducedMotion()) this.setView(to);
    else [this.turn, this.playing] = [{ from, to, progress: 0 }, true];
  }

  private setView(view: View): void {
    [this.view, this.turn, this.playing] = [view, undefined, false];
    this.requestUpdate();
  }

  protected override tick(seconds: number): void {
    if (!this.turn) return;
    this.turn.progress += seconds / turnSeconds;
    const { from, to, progress } = this.turn;
    const eased = (1 - Math.cos(Math.PI * progress)) / 2;
    const between = (angle: keyof View): number => from[angle] + eased * (to[angle] - from[angle]);
    if (progress >= 1) this.setView(to);
    else this.view = { yaw: between('yaw'), pitch: between('pitch') };
  }

  /** The view, as wide as `share` of the figure where panels stand side by side. */
  protected space(share: number, scene: Scene): TemplateResult {
    const width = Math.max(240, Math.floor(this.width < 568 ? this.width : share * (this.width - 28)));
    const height = Math.min(width, 460);
    return view3d({ ...scene, width, height, view: this.view, onTurn: (view) => this.setView(view) });
  }
}
