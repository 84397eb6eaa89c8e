// Compiled for speed.

#include "basis/axis.hpp"

#include "data/census.hpp"

namespace polyreg {
namespace {

Axis axisOn(Range range, int degree) {
  Axis axis = powerAxis(middleOf(range), scaleFor(halfWidthOf(range)), degree);
  axis.unit = unitScale(largestOf(range)) / 2;
  return axis;
}

}  // namespace

Axis powerAxis(double centre, double scale, int degree) {
  return {.centre = centre, .scale = scale, .steps = std::vector<Step>(degree)};
}

Axis chebyshevAxis(Range range, int degree) {
  Axis axis = axisOn(range, degree);
  for (int k = 1; k < degree; ++k) axis.steps[k] = {.gain = 2, .damping = 1};
  return axis;
}

[[clang::minsize]] Axis legendreAxis(Range range, int degree) {
  Axis axis = axisOn(range, degree);
  for (int k = 1; k < degree; ++k) axis.steps[k] = {.gain = (2.0 * k + 1) / (k + 1), .damping = k / (k + 1.0)};
  return axis;
}

[[clang::minsize]] Axis standardAxis(const Dd& mean, double deviation, int degree) {
  Axis axis = powerAxis(mean.hi, scaleFor(deviation), degree);
  for (Step& step : axis.steps) step.node = mean.lo * axis.scale;
  return axis;
}

[[clang::minsize]] Axis hermiteAxis(const Dd& mean, double deviation, int degree) {
  Axis axis = standardAxis(mean, deviation, degree);
  for (int k = 1; k < degree; ++k) axis.steps[k].damping = k;
  return axis;
}

[[clang::minsize]] Axis newtonAxis(Range range, std::span<const Node> nodes, int degree) {
  Axis axis = axisOn(range, degree);
  // A centre of 0 and a power of two keep t, and so each t − node, exact.
  axis.centre = 0;
  axis.scale = range.min < range.max ? std::min(unitScale(halfWidthOf(range)), 1 / leastWidth) : axis.unit;
  const int count = static_cast<int>(nodes.size());
  for (int k = 0; k < degree && count > 0; ++k) {
    axis.steps[k].node = nodes[k % count].x * axis.scale;
    if (k + 1 >= count) continue;
    // The gain brings the next polynomial near 1 at its own weighted node, where it is largest.
    double size = nodes[k + 1].sqrtWeight / nodes[0].sqrtWeight;
    for (int j = 0; j <= k; ++j) size *= (nodes[k + 1].x * axis.scale - axis.steps[j].node) * axis.steps[j].gain;
    axis.steps[k].gain = unitScale(std::abs(size));
  }
  return axis;
}

// t·Pₖ = node·Pₖ + (Pₖ₊₁ + damping·Pₖ₋₁) / gain.
void multiplyByLine(const Axis& axis, const Dd& slope, const Dd& shift, std::span<const Dd> c, Dd* out) {
  const int last = static_cast<int>(c.size()) - 1;
  out[0] = 0;
  for (int k = 0; k < last; ++k) {
    const Step& step = axis.steps[k];
    out[k + 1] = scaled(slope * c[k], 1 / step.gain);
    out[k] += (step.node == 0 ? shift : slope * step.node + shift) * c[k];
    if (k > 0 && step.damping != 0) out[k - 1] += scaled(out[k + 1], step.damping);
  }
}

}  // namespace polyreg
