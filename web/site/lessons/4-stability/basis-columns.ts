import { type Basis, conditionNumber } from 'polyreg';
import { curve, formatNumber, plot, readouts, select } from 'polyreg/drawing';
import { beside, LessonFigure } from '../shared/lesson-figure.js';
import { degreeSlider, set } from '../shared/parts.js';
import { bases, columnsOf, gradeOf, zeroToTen } from './example.js';

export class BasisColumns extends LessonFigure {
  basis: Basis = 'raw';
  degree = 8;

  protected draw(): unknown {
    const { basis, degree } = this;
    const condition = conditionNumber(zeroToTen, { degree, basis });
    const grade = gradeOf(condition);
    const marks = columnsOf(zeroToTen, degree, basis).map((column, j) => {
      const height = Math.max(...column.map(Math.abs));
      const line = { x: zeroToTen, y: column.map((value) => value / height), name: `degree ${j}` };
      if (j === degree) return curve({ ...line, label: line.name });
      if (j === degree - 1) return curve({ ...line, label: line.name, role: 'extra' });
      return curve({ ...line, role: 'neutral', width: 1.25, opacity: 0.55 });
    });
    return beside(
      plot({
        x: { label: 'x', domain: [0, 10] },
        y: { label: 'Column, over its largest value', domain: [-1.05, 1.05] },
        summary: `The ${degree + 1} columns of the ${basis} basis. Their condition number is graded ${grade}.`,
        marks,
      }),
      [
        select({ label: 'Basis', options: bases, value: basis, onChange: set(this, 'basis') }),
        degreeSlider(this, 1, 20),
      ],
      readouts(
        { label: 'Condition number', value: grade === 'singular' ? 'over 10¹⁵' : formatNumber(condition, 3) },
        { label: 'Grade', value: grade, role: condition < 1e8 ? undefined : 'danger' },
      ),
    );
  }
}
