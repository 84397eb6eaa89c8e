#pragma once

#include <span>

namespace polyreg {

// The median of |values|. A `guess` that is right to within `slack` saves ordering all but the values near it.
double medianMagnitude(std::span<const double> values, double guess, double slack);

}  // namespace polyreg
