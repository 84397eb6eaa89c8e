import { createRequire } from 'node:module';
import * as imported from 'polyreg';

const required = createRequire(import.meta.url)('polyreg');
const model = required.fit([0, 1, 2], [1, 3, 5], { degree: 1 });
const sameError = required.PolyregError === imported.PolyregError;
console.log(JSON.stringify({ sameModel: model instanceof imported.Model, sameError }));
