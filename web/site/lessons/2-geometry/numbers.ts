import { fit } from 'polyreg';
import { fixed } from '../shared/prose.js';
import { cubic, dotProducts } from './example.js';

const throughOrigin = fit(cubic.x, cubic.y, { degree: 2, intercept: false });

export const numbers = {
  n: cubic.x.length,
  rmse2: fixed(fit(cubic.x, cubic.y, { degree: 2 }).rmse),
  rmse3: fixed(fit(cubic.x, cubic.y, { degree: 3 }).rmse),
  sumWithoutConstant: fixed(dotProducts(cubic, throughOrigin.coefficients, 2)[0], 1),
};
