// Compiled for speed.

#include "model/series.hpp"

#include <utility>

#include "numeric/bracket.hpp"
#include "polyreg/error.hpp"

namespace polyreg {
namespace {

// Higher derivatives only bracket the roots of lower ones, which doubles do well enough.
constexpr int highestWideOrder = 3;

// Runs the family's recurrence on Taylor coefficients at x, up to the given order.
template <class Scalar>
Reading taylorCoefficient(const Series& series, double x, int order) {
  const Scalar t = Scalar(x * (binade(series.axis.scale))) - series.axis.centre / unitScale(series.axis.scale);
  const Scalar mapped = t * (series.axis.scale * unitScale(series.axis.scale));
  Scalar previous[degreeLimit + 1];
  Scalar current[degreeLimit + 1];
  for (int j = 0; j <= order; ++j) previous[j] = current[j] = 0;
  current[0] = 1;
  Scalar sum = 0;
  double noise = 0;
  for (int k = 0;; ++k) {
    const Dd& coefficient = series.coefficients[k];
    sum += current[order] * coefficient.hi + high(current[order]) * coefficient.lo;
    noise += std::abs(high(current[order])) * (series.noise + 4 * roundoff * std::abs(coefficient.hi));
    if (k == series.degree()) return {high(sum), noise};
    const Step& step = series.axis.steps[k];
    const Scalar factor = mapped - step.node;
    // Orders too low to reach the wanted one in the steps that remain are not needed.
    for (int j = std::min(order, k + 1); j >= std::max(0, order - (series.degree() - k - 1)); --j) {
      const Scalar next = scaled(factor * current[j] + (j > 0 ? current[j - 1] : Scalar(0)), step.gain);
      previous[j] = std::exchange(current[j], next - scaled(previous[j], step.damping));
    }
  }
}

// The ends of the range, and between them the turning points.
[[clang::minsize]] std::vector<double> monotonePieces(const Series& series, int order, Range range) {
  std::vector<double> ends{range.min};
  if (series.degree() - order > 1) {
    for (const double turn : crossings(series, order + 1, range)) {
      if (turn > ends.back() && turn < range.max) ends.push_back(turn);
    }
  }
  if (range.max > range.min) ends.push_back(range.max);
  return ends;
}

[[clang::minsize]] double crossingBetween(const Series& series, int order, double from, double to) {
  const auto probe = [&](double x) { return Probe{x, series.read(x, order).value}; };
  Probe low = probe(from);
  Probe high = probe(to);
  // An end may stand for infinity, while most crossings are near the data.
  const Axis& axis = series.axis;
  for (const double t : {-3.0, 3.0, -1e3, 1e3}) {
    const double x = axis.centre + (axis.steps[0].node + t) / axis.scale;
    if (!(x > low.x && x < high.x)) continue;
    const Probe inner = probe(x);
    ((inner.value < 0) == (low.value < 0) ? low : high) = inner;
  }
  Bracket bracket(low, high, 0);
  while (!bracket.done()) bracket.take(probe(bracket.x()));
  return bracket.x();
}

}  // namespace

// Where it overflows, the leading term gives the sign.
Reading Series::read(double x, int order) const {
  const int left = degree() - order;
  const double lead = coefficients.back().hi;
  if (left < 0) return {0, noise};
  const Reading reading =
      (order <= highestWideOrder ? taylorCoefficient<Dd>
                                 : taylorCoefficient<double>)(*this, left == 0 ? axis.centre : x, order);
  if (std::isfinite(reading.value + reading.noise)) return reading;
  return {std::copysign(infinity, left % 2 != 0 && x < axis.centre ? -lead : lead), 0};
}

[[clang::minsize]] std::vector<double> crossings(const Series& series, int order, Range range) {
  const std::vector<double> ends = monotonePieces(series, order, range);
  std::vector<double> found;
  for (std::size_t i = 1; i < ends.size(); ++i) {
    if (series.negativeAt(ends[i - 1], order) != series.negativeAt(ends[i], order)) {
      found.push_back(crossingBetween(series, order, ends[i - 1], ends[i]));
    }
  }
  return found;
}

[[clang::minsize]] std::vector<double> zeros(const Series& series, int order, Range range) {
  const std::vector<double> ends = monotonePieces(series, order, range);
  std::vector<double> found;
  int previous = 0;
  for (std::size_t i = 0; i < ends.size(); ++i) {
    const auto [value, noise] = series.read(ends[i], order);
    // An end at the edge of the doubles stands for infinity.
    const bool touches = std::abs(value) <= noise && (series.degree() == order || std::abs(ends[i]) < wholeLine.max);
    const int sign = touches ? 0 : value < 0 ? -1 : 1;
    if (sign * previous < 0) found.push_back(crossingBetween(series, order, ends[i - 1], ends[i]));
    // Rounding can split a triple root into two turns; the series is 0 all the way between them.
    if (sign == 0 && previous == 0 && i > 0) found.back() = found.back() / 2 + ends[i] / 2;
    if (sign == 0 && (previous != 0 || i == 0)) found.push_back(ends[i]);
    previous = sign;
  }
  return found;
}

}  // namespace polyreg
