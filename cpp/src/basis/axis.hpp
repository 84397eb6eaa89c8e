#pragma once

#include <span>
#include <vector>

#include "numeric/lanes.hpp"
#include "polyreg/table.hpp"

namespace polyreg {

// P₀ = 1 and Pₖ₊₁ = gain · (t − node) · Pₖ − damping · Pₖ₋₁.
// Double-double results need gains and dampings that are powers of two, as the solver's own families have.
struct Step {
  double gain = 1;
  double node = 0;
  double damping = 0;

  template <class V>
  V fromNode(const V& t) const {
    return isWide<V> && node == 0 ? t : t - V(splat(node));
  }
};

// A family of polynomials in one input, through t = (x − centre) · scale.
struct Axis {
  double centre = 0;
  double scale = 1;
  // A power of two that brings x near 1, for the plain powers in a basis that is not closed.
  double unit = 1;
  std::vector<Step> steps{};

  int degree() const { return static_cast<int>(steps.size()); }
  // No other family has this step. Below degree 2 there is none to tell by.
  bool isChebyshev() const { return degree() > 1 && steps[1].gain == 2 && steps[1].damping == 1; }

  template <class V>
  V map(Pair x) const {
    if constexpr (isWide<V>) {
      const double shrink = unitScale(scale);  // keeps both factors within a double-double product's range
      return difference<V>(x * (1 / shrink), centre / shrink) * V(splat(scale * shrink));
    } else {
      return (x - centre) * scale;
    }
  }
};

// Keeps a scale clear of the 2⁹⁹⁶ past which a double-double product overflows.
inline constexpr double leastWidth = 0x1p-990;

// The scale that maps a range of this half-width to [−1, 1].
inline double scaleFor(double halfWidth) { return halfWidth > 0 ? 1 / std::max(halfWidth, leastWidth) : 1; }

Axis powerAxis(double centre, double scale, int degree);
// These two map `range` to [−1, 1].
Axis chebyshevAxis(Range range, int degree);
Axis legendreAxis(Range range, int degree);
// The probabilists' Hermite polynomials of the z-score.
Axis hermiteAxis(const Dd& mean, double deviation, int degree);
// Powers of the z-score. A constant input is only centred.
Axis standardAxis(const Dd& mean, double deviation, int degree);

// A value of x and the square root of its weight.
struct Node {
  double x = 0;
  double sqrtWeight = 1;
};

// Newton's polynomials ∏(x − nodeⱼ), each scaled to be near 1 at its own weighted node. Their values keep full
// relative accuracy, and on Leja points of the data they are well conditioned however x is spread.
Axis newtonAxis(Range range, std::span<const Node> nodes, int degree);

// The coefficients of (slope · t + shift) · Σ cₖPₖ in the same family. The last of `c` must be 0.
void multiplyByLine(const Axis& axis, const Dd& slope, const Dd& shift, std::span<const Dd> c, Dd* out);

}  // namespace polyreg
