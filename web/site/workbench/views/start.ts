import { html, svg, type TemplateResult } from 'lit';
import { button } from 'polyreg/drawing';
import type { Session } from '../session.js';

export function openFile(session: Session, file: File | undefined): void {
  // A link in the address bar describes the table that this one replaces.
  history.replaceState(null, '', location.pathname + location.search);
  session.open(file);
}

export const openText = (session: Session, text: string): void => openFile(session, new File([text], 'Pasted table'));

export function filePicker(session: Session, label: string, primary: boolean): TemplateResult {
  const onPick = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) openFile(session, input.files[0]);
    // Lets the same file be picked again after it has been edited.
    input.value = '';
  };
  const browse = (event: Event): void => ((event.currentTarget as Element).nextElementSibling as HTMLElement).click();
  return html`<button type="button" class=${primary ? 'primary' : ''} @click=${browse}>${label}</button>
    <input type="file" hidden @change=${onPick}>`;
}

export function startView(session: Session): TemplateResult {
  // The example is the only thing on this thread that needs the library, so it is fetched when asked for.
  const openExample = (): Promise<void> =>
    import('../files/example.js')
      .then(({ exampleFile }) => openFile(session, exampleFile()))
      .catch((error) => session.fail('read', error));
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    openText(session, (event.target as HTMLFormElement).table.value);
  };
  return html`<div class="start">
    <div class="drop">
      <svg viewBox="0 0 96 56" aria-hidden="true">
        <path d="M4 50C36 50 64 38 92 6" />
        ${[
          [12, 46],
          [28, 52],
          [42, 39],
          [58, 39],
          [70, 21],
          [86, 19],
        ].map(([x, y]) => svg`<circle cx=${x} cy=${y} r="3" />`)}
      </svg>
      <h2>Drop a table here</h2>
      <p>CSV, TSV or aligned text, just as it was saved. Titles, units, dates and decimal commas are understood.</p>
      <div class="buttons">
        ${filePicker(session, 'Choose a file', true)}
        ${button({ label: 'Try an example', onClick: openExample })}
      </div>
    </div>
    <form @submit=${onSubmit}>
      <label class="control">
        <span class="caption">Or paste cells from a spreadsheet</span>
        <textarea name="table" required spellcheck="false" placeholder=${'load\tstretch\n10\t0.52\n20\t1.07\n30\t1.71'}></textarea>
      </label>
      <button>Read this text</button>
    </form>
  </div>`;
}
