import { define } from 'polyreg/drawing';
import { LiftedParabola } from './lifted-parabola.js';
import { OrthogonalResiduals } from './orthogonal-residuals.js';
import { ProjectionView } from './projection-view.js';

define('lifted-parabola', LiftedParabola);
define('projection-view', ProjectionView);
define('orthogonal-residuals', OrthogonalResiduals);
