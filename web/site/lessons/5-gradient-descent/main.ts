import 'polyreg/elements';
import { define } from 'polyreg/drawing';
import { BasisRace } from './basis-race.js';
import { DescentPath } from './descent-path.js';
import { OneUpdate } from './one-update.js';

define('descent-path', DescentPath);
define('one-update', OneUpdate);
define('basis-race', BasisRace);
