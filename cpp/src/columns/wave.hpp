#pragma once

#include <cmath>
#include <numbers>

namespace polyreg {

// sine · sin θ + cosine · cos θ, where θ = 2π · harmonic · x / period.
struct Wave {
  int input;
  double period;
  int harmonic;
  double sine;
  double cosine;

  // In radians per unit of x.
  double frequency() const { return 2 * std::numbers::pi * harmonic / period; }
  double amplitude() const { return std::hypot(sine, cosine); }

  // The derivative of this order by θ, which leads by that many quarter turns. Order −1 is the primitive.
  double at(double x, int order) const;
};

}  // namespace polyreg
