#pragma once

#include "solver/frame.hpp"

// The residuals of a Chebyshev series, and their sums, to about 22 digits at a quarter of double-double's cost.
//
// Most of that cost is in finding the rounding error of each product and sum. Here there is none to find. The sizes of
// all values are known beforehand, so each is split into a multiple of a fixed power of two, of about 26 bits, and a
// small rest. Products and sums of the leading parts are then exact, and only the rests are rounded.

namespace polyreg {

// The error that this leaves, relative to the size of the coefficients or of the residuals.
inline constexpr double splitRoundoff = 0x1p-72;
// It stays exact while no Chebyshev function passes this at a row.
inline constexpr double mostGrowthOfSplitSums = 4;

// Adds Φᵀr, then rᵀr, for the weighted residuals r of a Chebyshev series.
void addSplitSums(const SeriesUnits& units, std::span<const Dd> coefficients, const RowBlock& block, Dd* sums);

}  // namespace polyreg
