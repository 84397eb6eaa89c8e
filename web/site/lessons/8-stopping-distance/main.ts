import 'polyreg/elements';
import { define } from 'polyreg/drawing';
import { ReactionAndBraking } from './reaction-and-braking.js';
import { RivalModels } from './rival-models.js';

define('reaction-and-braking', ReactionAndBraking);
define('rival-models', RivalModels);
