#pragma once

#include <optional>

#include "basis/basis.hpp"

namespace polyreg {

// Far from 0, plain powers such as x, x³ and x⁵ are parallel to within (width / distance)ᵏ, past any precision.
// Written in powers of the centred x, their coefficients are graded by that same ratio, and Gaussian elimination is
// blind to such scaling. So it finds well-separated functions with the same span, each to full accuracy.
// `axes` give the centring. Empty where `spanningBasis` does as well, or if elimination would itself lose digits.
std::optional<Basis> reducedBasis(const Terms& terms, std::span<const Axis> axes);

}  // namespace polyreg
