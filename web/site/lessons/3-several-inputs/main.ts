import { define } from 'polyreg/drawing';
import { FittedSurface } from './fitted-surface.js';
import { TermCount } from './term-count.js';
import { TermList } from './term-list.js';

define('fitted-surface', FittedSurface);
define('term-list', TermList);
define('term-count', TermCount);
