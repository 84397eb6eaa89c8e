#pragma once

#include "fit/term_plan.hpp"
#include "polyreg/select.hpp"
#include "solver/escalate.hpp"

namespace polyreg {

// The candidates of a degree selection: the leading `sizes[d]` terms are those of degree d.
struct Ladder {
  Terms terms;
  std::vector<int> sizes;
  double fixedIntercept = 0;
  double ridge = 0;
};

// Errors below this are rounding, and tie.
inline double tieLevel(const Census& census) { return 1e-13 * largestOf(census.y); }

// Scores each degree from 0 until one cannot be computed. `folds` is needed for cross-validation alone.
std::vector<DegreeScore> scoreDegrees(Rows& rows, const Ladder& ladder, Criterion criterion, Folds* folds);

}  // namespace polyreg
