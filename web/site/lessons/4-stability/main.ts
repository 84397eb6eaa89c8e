import { define } from 'polyreg/drawing';
import { BasisColumns } from './basis-columns.js';
import { DigitsKept } from './digits-kept.js';

define('basis-columns', BasisColumns);
define('digits-kept', DigitsKept);
