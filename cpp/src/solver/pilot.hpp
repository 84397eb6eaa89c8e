#pragma once

#include "data/rows.hpp"
#include "solver/precision.hpp"
#include "solver/split_horner.hpp"

// Moments lose digits in proportion to the size of y, which matters when the residuals are far smaller: precise data
// would need a second pass to refine the fit. So a first curve is fitted to a sample, and the one pass fits the
// residuals from that, which are small already. It is the refinement, merged into the pass that makes the factor.

namespace polyreg {

struct Pilot {
  // A Chebyshev series in the frame's units.
  std::vector<Dd> curve;
  // Takes the residuals from it, where doubles would not do.
  std::optional<SplitHorner> split{};
  Precision precision = allDoubles;

  bool exists() const { return !curve.empty(); }
};

inline constinit const Pilot noPilot{};

// One whose residuals are taken about `gain` times more exactly than doubles would. The degree must be 1 or more.
Pilot splitPilot(const Frame& frame, std::vector<Dd> curve, double gain);

// A pilot for a Chebyshev series, from the sample that `rows.preview()` has just read, if the data are precise enough
// to gain from one. It is only a guess: the fit's accuracy is judged afterwards all the same.
Pilot pilotFor(const Frame& frame, const Rows& rows);

}  // namespace polyreg
