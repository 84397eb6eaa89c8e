import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { button, errorBox } from '../drawing/index.js';
import { embedCode } from './embed-code.js';
import { readLink, writeLink } from './link.js';
import type { Snapshot } from './snapshot.js';

type Host = ReactiveElement & { share?: boolean; embedSrc?: string };

interface State {
  take(): Snapshot;
  restore(snapshot: Snapshot): void;
}

/** Opens the link in the page's URL, and copies links and embed code. */
export class Sharing implements ReactiveController {
  private copied: { text: string; caption: string } | undefined;
  private linkError: unknown;
  private copyError: unknown;
  private readonly host: Host;
  private readonly state: State;

  constructor(host: Host, state: State) {
    [this.host, this.state] = [host, state];
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('hashchange', this.open);
    if (!this.host.hasUpdated) this.open();
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.open);
  }

  /** Hides what was copied, which a change to the playground makes stale. */
  close(): void {
    [this.copied, this.copyError, this.linkError] = [undefined, undefined, undefined];
  }

  drawLinkError(): unknown {
    return this.linkError ? errorBox(this.linkError) : nothing;
  }

  drawButtons(): unknown[] {
    const { share, embedSrc } = this.host;
    const link = (): string => new URL(`#${writeLink(this.state.take())}`, location.href).href;
    const code = (): string => embedCode(this.state.take(), new URL(embedSrc ?? '', document.baseURI).href);
    return [
      share ? button({ label: 'Copy link', onClick: () => this.copy('link', link) }) : nothing,
      embedSrc ? button({ label: 'Copy embed code', onClick: () => this.copy('embed code', code) }) : nothing,
    ];
  }

  drawCopied(): unknown {
    if (this.copyError) return errorBox(this.copyError);
    if (!this.copied) return nothing;
    return html`<label class="drawer control">
      <span class="caption" role="status">${this.copied.caption}</span>
      <textarea rows="2" readonly .value=${this.copied.text}></textarea>
    </label>`;
  }

  private readonly open = (): void => {
    if (!this.host.share) return;
    this.close();
    try {
      const snapshot = readLink(location.hash);
      if (snapshot) this.state.restore(snapshot);
    } catch (error) {
      this.linkError = error;
    }
    this.host.requestUpdate();
  };

  private async copy(name: string, make: () => string): Promise<void> {
    this.close();
    try {
      const text = make();
      const written = await navigator.clipboard?.writeText(text).then(
        () => true,
        () => false,
      );
      this.copied = { text, caption: written ? `The ${name} is copied.` : `Select and copy the ${name}.` };
    } catch (error) {
      this.copyError = error;
    }
    this.host.requestUpdate();
  }
}
