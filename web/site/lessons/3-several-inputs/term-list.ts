import { type CSSResultGroup, css, html } from 'lit';
import { expand } from 'polyreg';
import { formatCount, readouts, slider, toggle } from 'polyreg/drawing';
import { controlBar, LessonFigure } from '../shared/lesson-figure.js';
import { degreeSlider, set } from '../shared/parts.js';

const fullRow = [3, 4, 2, 5];
const isInteraction = (exponents: number[]): boolean => exponents.filter(Boolean).length > 1;

function monomial(exponents: number[]): unknown {
  const factors = exponents.map((power, i) =>
    power ? html`<i>x</i><sub>${i + 1}</sub>${power > 1 ? html`<sup>${power}</sup>` : ''}` : '',
  );
  return exponents.some(Boolean) ? factors : '1';
}

export class TermList extends LessonFigure {
  static override styles: CSSResultGroup = [
    LessonFigure.styles,
    css`
      .bar { margin: -12px 0 16px; }
      ol { display: flex; flex-wrap: wrap; gap: 6px; margin: 8px 0; padding: 0; list-style: none; }
      li { min-width: clamp(48px, 6vw, 64px); padding: 6px; border: 1px solid transparent; border-radius: 6px; background: var(--_surface); text-align: center; }
      li.extra { border-color: currentColor; }
      .term { display: block; font: 19px / 1.5 var(--serif); }
      sub, sup { font-size: 12px; line-height: 0; }
      sub + sup { margin-left: -0.4em; }
    `,
  ];
  inputs = 2;
  degree = 2;
  interactions = true;

  protected draw(): unknown {
    const { degree, interactions, inputs } = this;
    const row = fullRow.slice(0, inputs);
    const { terms, values } = expand([row], { degree, interactions });
    const chips = terms.map(
      (exponents, j) => html`<li class=${isInteraction(exponents) ? 'extra' : ''}>
        <span class="term">${monomial(exponents)}</span> <span class="unseen">is</span> <b>${formatCount(values[j])}</b>
      </li>`,
    );
    // The list changes height, so its controls stand above it, where they hold still.
    const bar = controlBar(
      [
        slider({ label: 'Inputs', min: 1, max: fullRow.length, value: inputs, onChange: set(this, 'inputs') }),
        degreeSlider(this, 1, 4),
        toggle({ label: 'Interactions', value: interactions, onChange: set(this, 'interactions') }),
      ],
      readouts(
        { label: 'Terms', value: terms.length },
        { label: 'Of which interactions', value: terms.filter(isInteraction).length, role: 'extra' },
      ),
    );
    return html`${bar}<p class="note">The row (${row.join(', ')}) becomes</p><ol>${chips}</ol>`;
  }
}
