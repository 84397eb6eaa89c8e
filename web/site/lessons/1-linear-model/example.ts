import { fit } from 'polyreg';
import { parabola } from '../shared/samples.js';

export const best = fit(parabola.x, parabola.y, { degree: 2 });
