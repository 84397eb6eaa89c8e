import { define } from 'polyreg/drawing';
import { FitByHand } from './fit-by-hand.js';
import { LocalSlope } from './local-slope.js';
import { SumOfPowers } from './sum-of-powers.js';
import { VandermondeMatrix } from './vandermonde-matrix.js';

define('fit-by-hand', FitByHand);
define('sum-of-powers', SumOfPowers);
define('vandermonde-matrix', VandermondeMatrix);
define('local-slope', LocalSlope);
