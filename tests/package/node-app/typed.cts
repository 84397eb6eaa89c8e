import polyreg = require('polyreg');
import table = require('polyreg/table');

export const rSquared: number = polyreg.fit([1, 2, 3], [1, 4, 9], { degree: 2 }).rSquared;
export const names: Promise<readonly string[]> = table.readTable('x,y\n1,2').then(({ names }) => names);

// @ts-expect-error A degree is a number or 'auto'.
polyreg.fit([1, 2], [1, 2], { degree: 'two' });
