import { html, nothing, type TemplateResult } from 'lit';
import { button, errorBox } from 'polyreg/drawing';
import type { Session, Stage } from '../session.js';
import { counted } from '../text.js';
import { Cancelled } from '../worker-client.js';
import { filePicker, openFile } from './start.js';

export function failureView(session: Session, stage: Stage): unknown {
  const { failure } = session;
  if (failure?.stage !== stage) return nothing;
  if (!(failure.error instanceof Cancelled)) return errorBox(failure.error);
  const retry = button({ label: 'Start again', onClick: () => session.refresh() });
  return html`<p class="cancelled" role="status">Cancelled. ${stage === 'export' ? nothing : retry}</p>`;
}

/** The file's name and size and, while work goes on, a bar that stays in view. */
export function statusView(session: Session): TemplateResult {
  const { file, overview, activity } = session;
  const size = overview && `${counted(overview.rowCount, 'row')}, ${counted(overview.columns.length, 'column')}`;
  const verdict = overview?.problemCount === 0 ? '; every cell was read' : '';
  const progress =
    activity &&
    html`<div class="activity">
      <label>${activity.text}… <progress value=${activity.share ?? nothing}></progress></label>
      ${button({ label: 'Cancel', onClick: () => session.cancel() })}
    </div>`;
  return html`<div class="file">
      <p role="status"><b>${file?.name}</b> <span>${size}${verdict}</span></p>
      <div class="buttons">
        ${filePicker(session, 'Open another file', false)}${button({ label: 'Close', onClick: () => openFile(session, undefined) })}
      </div>
    </div>
    ${progress ?? nothing}`;
}
