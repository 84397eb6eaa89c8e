const { fit, PolyregError } = require('polyreg');
const { readTable } = require('polyreg/table');
require('polyreg/elements');

// No await comes before this: the library starts synchronously.
const { coefficients } = fit([0, 1, 2, 3], [1, 6, 17, 34], { degree: 2 });

readTable(42).catch((error) => {
  const file = require.resolve('polyreg').split('/').at(-1);
  console.log(JSON.stringify({ coefficients, file, sharesError: error instanceof PolyregError }));
});
