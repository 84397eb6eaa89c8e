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
  private copied: { text: string; name: string; written?: boolean } | undefined;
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
    const copier = (name: string, make: () => string): unknown => {
      const done = this.copied?.name === name && this.copied.written;
      return button({ label: `Copy ${name}`, icon: done ? 'done' : 'copy', onClick: () => this.copy(name, make) });
    };
    return [share ? copier('link', link) : nothing, embedSrc ? copier('embed code', code) : nothing];
  }

  drawCopied(): unknown {
    if (this.copyError) return errorBox(this.copyError);
    if (!this.copied) return nothing;
    const { text, name, written } = this.copied;
    return html`<div class="drawer control">
      <span class="caption" role="status">${written ? `The ${name} is copied.` : `Select and copy the ${name}.`}</span>
      <textarea rows="2" readonly aria-label="The ${name}" .value=${text}></textarea>
    </div>`;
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
      this.copied = { text, name, written };
    } catch (error) {
      this.copyError = error;
    }
    this.host.requestUpdate();
  }
}
