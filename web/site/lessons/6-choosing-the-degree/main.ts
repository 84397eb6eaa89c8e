import { define } from 'polyreg/drawing';
import { CrossValidation } from './cross-validation.js';
import { DegreeCriteria } from './degree-criteria.js';
import { HeldOutError } from './held-out-error.js';
import { RefitFan } from './refit-fan.js';
import { RidgeDial } from './ridge-dial.js';

define('held-out-error', HeldOutError);
define('refit-fan', RefitFan);
define('cross-validation', CrossValidation);
define('degree-criteria', DegreeCriteria);
define('ridge-dial', RidgeDial);
