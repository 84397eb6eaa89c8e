import { readFileSync } from 'node:fs';
import { fit } from 'polyreg';
import { readTable } from 'polyreg/table';

const { columns } = await readTable(readFileSync(process.argv[2]));
console.log(JSON.stringify(fit(columns, { x: 'speed', y: 'dist', degree: 2 }).coefficients));
