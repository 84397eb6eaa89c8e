import { DescentElement } from './descent-element.js';
import { define } from './drawing/index.js';
import { FitElement } from './fit-element.js';
import { PlaygroundElement } from './playground/playground-element.js';
import { StreamElement } from './stream-element.js';

export type * from './api.js';

define('polyreg-fit', FitElement);
define('polyreg-descent', DescentElement);
define('polyreg-stream', StreamElement);
define('polyreg-playground', PlaygroundElement);
