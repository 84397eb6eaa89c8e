import { css } from 'lit';

export const playgroundStyles = css`
  .toolbar .controls { margin: 0 0 16px; gap: 8px 16px; }
  .degree { flex: 1 1 240px; --_thumb: var(--_fit); }
  .degree .slider { max-width: none; }
  .degree .caption b { color: var(--_fit); }
  .board { display: grid; gap: 14px 36px; grid-template-columns: minmax(0, 1fr); border-radius: 8px; }
  .board.dropping { outline: 2px dashed var(--_fit); outline-offset: 6px; }
  .side { display: grid; gap: 8px 28px; align-content: start; grid-template-columns: repeat(auto-fit, minmax(min(100%, 260px), 1fr)); }
  .wide .board { grid-template-columns: minmax(0, 1fr) min(31%, 400px); }
  .wide .side { grid-template-columns: minmax(0, 1fr); }
  .wide .degree { margin-left: 12px; max-width: 420px; }
  .result { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 6px 24px; min-height: 50px; margin-top: 4px; }
  .result .equation { flex: 1 1 280px; margin: 0; }
  .result .readouts { margin: 0; gap: 4px 20px; }
  .status { min-height: 19px; margin-top: 4px; }
  .footer { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; margin-top: 10px; padding-top: 10px; border-top: 1px solid var(--_grid); }
  .footer .note { flex: 1 1 260px; margin: 0 10px; }
  .footer button { font-size: 13px; }
  .footer [aria-expanded="true"] { border-color: var(--_muted); background: var(--_surface); }
  .drawer { margin-top: 10px; padding: 14px 16px; border-radius: 8px; background: var(--_surface); }
  .drawer > .controls:first-child { margin-top: 0; }
  .drawer textarea { width: 100%; padding: 8px 10px; font: 13px / 1.4 ui-monospace, Menlo, Consolas, monospace; resize: vertical; }
  .drawer input[type="file"] { max-width: 100%; color: var(--_muted); font: inherit; }
  ::file-selector-button { height: 34px; padding: 0 12px; border: 1px solid var(--_border); border-radius: 7px; background: var(--_background); color: var(--_text); font: inherit; }
  ::placeholder { color: var(--_muted); }
`;
