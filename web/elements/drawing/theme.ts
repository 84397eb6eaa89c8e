import { css } from 'lit';

/** An idea that a plot shows. Each keeps one colour and one second cue (a dash or a shape) everywhere. */
export type Role = 'train' | 'held' | 'fit' | 'descent' | 'truth' | 'extra' | 'neutral' | 'danger';

/**
 * Resolves each public `--polyreg-*` property to a private `--_*` one. `light-dark()` follows the page's
 * `color-scheme`, so a figure is dark only where its page is. Sizes are in px because a host may rescale rem.
 */
export const theme = css`
  :host { display: block; }
  :host([hidden]) { display: none; }
  .figure {
    all: initial;
    color-scheme: inherit;
    visibility: inherit;
    direction: ltr;
    display: block;
    --_background: var(--polyreg-background, light-dark(#ffffff, #14171c));
    --_surface: var(--polyreg-surface, light-dark(#f4f5f7, #1e232b));
    --_text: var(--polyreg-text, light-dark(#1b2029, #e8ebf0));
    --_muted: var(--polyreg-muted, light-dark(#5b6472, #9fa9b8));
    --_grid: var(--polyreg-grid, light-dark(#e9ebef, #272d37));
    --_border: var(--polyreg-border, light-dark(#cdd2da, #3d4552));
    --_train: var(--polyreg-train, light-dark(#3f4b5e, #b9c4d4));
    --_held: var(--polyreg-held, light-dark(#a3399a, #e79be0));
    --_fit: var(--polyreg-fit, light-dark(#0b66c9, #6db3ff));
    --_descent: var(--polyreg-descent, light-dark(#c44d00, #ffa257));
    --_truth: var(--polyreg-truth, light-dark(#0a7a5c, #4fd1a5));
    --_extra: var(--polyreg-extra, light-dark(#826a00, #e3cd52));
    --_danger: var(--polyreg-danger, light-dark(#bb2233, #ff8f96));
    background: var(--_background);
    color: var(--_text);
    font: 14px / 1.45 var(--polyreg-font, -apple-system, "Segoe UI", Inter, Roboto, "Liberation Sans", sans-serif);
    font-variant-numeric: tabular-nums;
  }
  *, *::before, *::after { box-sizing: border-box; }
  :focus-visible { outline: 2px solid var(--_fit); outline-offset: 2px; }
  .train { color: var(--_train); }
  .held { color: var(--_held); --_dash: 5 3; }
  .fit { color: var(--_fit); }
  .descent { color: var(--_descent); --_dash: 9 5; }
  .truth { color: var(--_truth); --_dash: 0.1 5; }
  .extra { color: var(--_extra); --_dash: 9 5 0.1 5; }
  .neutral { color: var(--_muted); }
  .danger { color: var(--_danger); }
  .panels { display: grid; gap: 16px 28px; grid-template-columns: repeat(auto-fit, minmax(min(100%, 270px), 1fr)); }
  .note { margin: 8px 0 0; color: var(--_muted); font-size: 13px; }
  .error {
    margin: 8px 0;
    padding: 10px 14px;
    border-left: 3px solid var(--_danger);
    border-radius: 4px;
    background: color-mix(in srgb, var(--_danger) 9%, var(--_background));
    overflow-wrap: anywhere;
  }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
  .scroll { max-height: 260px; overflow: auto; }
  table { border-collapse: collapse; font-size: 13px; }
  caption { padding: 4px 0; font-weight: 600; text-align: left; }
  th, td { padding: 3px 0 3px 18px; border-bottom: 1px solid var(--_grid); text-align: right; }
  th { color: var(--_muted); font-weight: 500; }
  tr > :first-child { padding-left: 0; }
`;
