#pragma once

#include "data/rows.hpp"
#include "fit/assemble.hpp"

// Each returns nothing if the curve would be inaccurate.

namespace polyreg {

std::optional<ModelState> fitLeastSquares(Rows& rows, TermPlan plan, Purpose purpose);

// Iteratively reweighted least squares as in R's MASS::rlm. It keeps the rows in memory.
std::optional<ModelState> fitRobust(Rows& rows, const TermPlan& plan, Robust robust);

Model fitRows(Rows& rows, const FitOptions& options);

}  // namespace polyreg
