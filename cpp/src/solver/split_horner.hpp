#pragma once

#include "solver/frame.hpp"

// The residuals from a curve, with a chosen number of bits more than doubles give, at about twice their cost.
//
// Horner's rule runs on a leading part and a small rest. x's leading part has only as many bits as are to be gained,
// so several products in a row fit a double exactly, and only then is the sum's leading part shortened again.
// Nothing rounds but the rests.

namespace polyreg {

class SplitHorner {
 public:
  // The coefficients are of the frame's Chebyshev series. The rests are kept near `tolerance`, where that can be done.
  SplitHorner(const Frame& frame, std::span<const Dd> coefficients, double tolerance);

  // What the rests may add up to. A residual errs by about one rounding of this.
  double restSize() const { return restSize_; }

  // y less the curve, in the frame's units, unweighted. `out` needs room for `chains` pairs more.
  void residuals(const RowBlock& part, Pair* out) const;

  static constexpr int chains = 3;
  // It is exact while no Chebyshev function passes this at a row.
  static constexpr double mostGrowth = 28;

 private:
  struct Stage {
    // Of the coefficient.
    double leading;
    double rest;
    // Shortens the sum's leading part first, unless it is 0.
    double rounder;
  };

  // u = x · xScale − centre is below 2 at the rows.
  double xScale_;
  double centre_;
  double xRounder_;
  double yScale_;
  // The part of the shift that y loses exactly. Any other is in the last stage.
  double yShift_;
  // From the highest power.
  std::vector<Stage> stages_;
  double restSize_ = 0;
};

}  // namespace polyreg
