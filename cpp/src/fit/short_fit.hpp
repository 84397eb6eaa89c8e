#pragma once

#include "model/statistics.hpp"
#include "polyreg/fit.hpp"
#include "solver/short_series.hpp"

// A fit that `solveShortSeries` can make. Its coefficients and statistics need no `Model`, which takes longer to build.

namespace polyreg {

// Whether the options ask for no more than a degree. The rows' transforms are not their concern.
bool isPlainPolynomial(const FitOptions& options);

// False if the general solver is needed.
bool fitShort(Rows& rows, int degree, ShortSeries& series);

// What `fit` returns for it, and that model's statistics.
Model modelOf(const ShortSeries& series);
Statistics statisticsOf(const ShortSeries& series);

}  // namespace polyreg
