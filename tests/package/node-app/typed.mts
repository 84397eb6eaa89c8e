import { fit, type Model, PolyregError, StreamingFit } from 'polyreg';
import 'polyreg/elements';
import { readTable } from 'polyreg/table';

const model: Model = fit([{ speed: 4, dist: 2 }], { x: 'speed', y: (row) => row.dist, degree: 2 });
export const one: number = model.predict(21);
export const many: Float64Array = model.predict([10, 20]);
export const rows: number = (await readTable('x,y\n1,2')).rowCount;
export const ready: boolean = new StreamingFit({ degree: 1, window: 10 }).ready;
export const shown: number[] | undefined = document.querySelector('polyreg-fit')?.model?.coefficients.slice();
export const codeOf = (error: unknown): string => (error instanceof PolyregError ? error.code : '');

// @ts-expect-error The option is called degree.
fit([1, 2], [1, 2], { order: 1 });
