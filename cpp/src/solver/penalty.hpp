#pragma once

#include "solver/frame.hpp"

namespace polyreg {

struct InputSpread {
  Dd mean;
  double deviation = 0;
};

// The weighted mean and population standard deviation of each input, read off the factor of a closed basis.
// An input that no term uses has deviation 0.
std::vector<InputSpread> inputSpreads(const Frame& frame, const Factor& factor, std::span<const Range> domain);

// Rows P with ‖Pθ‖² = λΣw², for the coefficients w of the non-constant monomials of the z-scored inputs.
// They are in the frame's units, over `basis`.
template <class V>
Tile<V> penaltyRows(const Frame& frame, const Basis& basis, std::span<const InputSpread> spreads, double lambda);

// The factor of the rows together with the penalty's.
Factor penalised(const Frame& frame, const Factor& factor, std::span<const Range> domain, double lambda);

// The trace of the hat matrix, ‖R·R_penalised⁻¹‖²; more generally tr(G_numerator · G_denominator⁻¹).
double traceRatio(const Factor& numerator, const Factor& denominator);
// The same for each count of leading terms, from 0.
std::vector<double> leadingTraceRatios(const Factor& numerator, const Factor& denominator);

struct RidgeTraces {
  // Of the hat matrix.
  double parameters = 0;
  // tr(G_points · G_penalised⁻¹ · G_rows · G_penalised⁻¹): the curve's variance for unit noise, summed over the points.
  double variance = 0;
};

RidgeTraces ridgeTraces(const Factor& points, const Factor& rows, const Factor& penalised);

}  // namespace polyreg
