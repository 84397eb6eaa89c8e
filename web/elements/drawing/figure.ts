import { type CSSResultGroup, html, LitElement, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { controlStyles } from './control-styles.js';
import { plotStyles } from './plot-styles.js';
import { theme } from './theme.js';

/** Registers an element, except on a server or where another copy of the script already has. */
export function define(name: string, element: CustomElementConstructor): void {
  if (typeof document !== 'undefined' && !customElements.get(name)) customElements.define(name, element);
}

export function errorBox(error: unknown): TemplateResult {
  return html`<p class="error" part="error" role="alert">${error instanceof Error ? error.message : String(error)}</p>`;
}

/** The result of `draw`, or a box with its error. */
export function attempt(draw: () => unknown): unknown {
  try {
    return draw();
  } catch (error) {
    return errorBox(error);
  }
}

/**
 * The base of every figure. A subclass keeps its state in plain fields and returns templates from `draw` and
 * `drawControls`. It is redrawn, at most once a frame, after any control or edit inside it and on `requestUpdate()`.
 */
export abstract class Figure extends LitElement {
  static override styles: CSSResultGroup = [theme, plotStyles, controlStyles];
  static override properties: PropertyDeclarations = {
    playing: { attribute: false },
    width: { state: true },
  };

  /** While this is true and the figure is on screen, it advances every frame. */
  playing = false;
  /** In px. */
  protected width = 0;
  protected onScreen = false;
  private failure: unknown;
  private nextTick = 0;
  private lastTick = 0;
  private observers: { disconnect(): void }[] = [];

  /** The plots and readouts. What it throws is shown in their place, and the controls stay. */
  protected abstract draw(): unknown;

  protected drawControls(): unknown {
    return nothing;
  }

  /** Advances a playing figure by `seconds`, which is at most 0.1. */
  protected tick(_seconds: number): void {}

  /** Called when the figure comes on screen. */
  protected onShown(): void {}

  override connectedCallback(): void {
    super.connectedCallback();
    const resizes = new ResizeObserver(([{ contentRect }]) => {
      this.width = Math.round(contentRect.width);
    });
    const crossings = new IntersectionObserver((entries) => {
      this.onScreen = entries[entries.length - 1].isIntersecting;
      if (this.onScreen) this.onShown();
      this.scheduleTick();
    });
    resizes.observe(this);
    crossings.observe(this);
    this.observers = [resizes, crossings];
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const observer of this.observers.splice(0)) observer.disconnect();
    this.onScreen = false;
    this.scheduleTick();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    for (const type of ['input', 'change', 'click']) root.addEventListener(type, () => this.requestUpdate());
    return root;
  }

  /** A hidden tab gets no frames, so there an update runs at once. */
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) this.width = this.clientWidth;
    else if (this.isUpdatePending && !document.hidden) await new Promise(requestAnimationFrame);
    super.scheduleUpdate();
  }

  protected override render(): TemplateResult {
    if (this.playing) this.failure = undefined;
    return html`<div class="figure" part="figure">
      ${attempt(() => this.draw())}${this.failure ? errorBox(this.failure) : nothing}${attempt(() => this.drawControls())}
    </div>`;
  }

  override performUpdate(): void {
    super.performUpdate();
    this.scheduleTick();
  }

  private scheduleTick(): void {
    if (this.playing && this.onScreen) {
      this.nextTick ||= requestAnimationFrame((time) => this.runTick(time));
      return;
    }
    cancelAnimationFrame(this.nextTick);
    [this.nextTick, this.lastTick] = [0, 0];
  }

  private runTick(time: number): void {
    const seconds = this.lastTick ? Math.min((time - this.lastTick) / 1000, 0.1) : 1 / 60;
    [this.nextTick, this.lastTick] = [0, time];
    try {
      if (this.playing) this.tick(seconds);
    } catch (error) {
      [this.failure, this.playing] = [error, false];
    }
    this.requestUpdate();
    this.performUpdate();
  }
}
