#pragma once

#include "solver/frame.hpp"

namespace polyreg {

// Fills the upper triangle of [Φ y]ᵀ[Φ y] for a Chebyshev series of degree 1 or more, from one block of rows.
void seriesGram(const SeriesUnits& units, const RowBlock& block, Triangle gram);

}  // namespace polyreg
