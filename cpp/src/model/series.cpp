#include "model/series.hpp"

#include "basis/conversion.hpp"
#include "data/fail.hpp"
#include "numeric/bisect.hpp"

namespace polyreg {
namespace {

// The ends of the range, and between them the turning points.
std::vector<double> monotonePieces(const Series& series, Range range) {
  std::vector<double> ends{range.min};
  if (series.degree() > 1) {
    Series slope = series.derivative();
    const double scale = unitScale(std::abs(slope.coefficients.back().hi));
    for (Dd& coefficient : slope.coefficients) coefficient = scaled(coefficient, scale);
    for (const double turn : crossings(slope, range)) {
      if (turn > ends.back() && turn < range.max) ends.push_back(turn);
    }
  }
  if (range.max > range.min) ends.push_back(range.max);
  return ends;
}

double crossingBetween(const Series& series, double from, double to) {
  const bool negative = series.at(from) < 0;
  const double before = bisect(from, to, [&](double x) { return (series.at(x) < 0) == negative; });
  const double after = std::nextafter(before, to);
  return std::abs(series.at(after)) < std::abs(series.at(before)) ? after : before;
}

// How far rounding the coefficients to doubles could move the value at x.
double roundingAt(const Series& series, double x) {
  const double t = (x - series.axis.centre) * series.axis.scale;
  double previous = 0;
  double current = 1;
  double sum = std::abs(series.coefficients[0].hi);
  for (int k = 0; k < series.degree(); ++k) {
    const Step& step = series.axis.steps[k];
    previous = std::exchange(current, step.gain * (t - step.node) * current - step.damping * previous);
    sum += std::abs(series.coefficients[k + 1].hi * current);
  }
  return std::isfinite(sum) ? 4 * roundoff * sum : 0;
}

}  // namespace

double Series::at(double x) const {
  if (degree() == 0) return coefficients[0].hi;
  const double lanes[2] = {x, x};
  WidePair value;
  sumSeries(axis, coefficients, lanes, 1, &value);
  if (std::isfinite(value.hi[0])) return value.hi[0];
  return std::copysign(infinity, coefficients.back().hi) * (degree() % 2 != 0 && x < axis.centre ? -1 : 1);
}

// P′ₖ₊₁ = gain · (Pₖ + (t − node) · P′ₖ) − damping · P′ₖ₋₁, on vectors of coefficients.
Series Series::derivative() const {
  const std::size_t size = std::max(degree(), 1);
  Series result{axis, std::vector<Dd>(size)};
  std::vector<Dd> previous(size);
  std::vector<Dd> current(size);
  std::vector<Dd> next(size);
  for (int k = 0; k < degree(); ++k) {
    const Step& step = axis.steps[k];
    multiplyByLine(axis, step.gain, -step.node * step.gain, std::span(current).first(k + 1), next.data());
    next[k] += step.gain;
    for (int i = 0; i <= k; ++i) {
      next[i] -= scaled(previous[i], step.damping);
      result.coefficients[i] += coefficients[k + 1] * next[i];
    }
    previous.swap(current);
    current.swap(next);
  }
  return result;
}

Series seriesOf(const ModelState& model, double level, const char* caller) {
  if (model.terms.inputs() != 1) {
    fail(ErrorCode::invalidArgument, {caller, " needs a model of one input; this one has ", model.terms.inputs(), "."});
  }
  const Frame& frame = model.frame;
  const Basis full{Terms::upTo(1, frame.basis.terms.degree(), Interactions::all, termLimit), frame.basis.axes};
  Series series{full.axes[0], convert(express(frame.basis, full), model.coefficients, full.size()),
                (2 * roundoff * model.fittedSize + 8 * roundoff * model.fittedRange) * frame.yScale};
  series.coefficients[0] += Dd::sum(frame.yShift * frame.yScale, -level * frame.yScale);
  while (series.degree() > 0 && std::abs(series.coefficients.back().hi) <= series.noise) series.coefficients.pop_back();
  return series;
}

std::vector<double> crossings(const Series& series, Range range) {
  const std::vector<double> ends = monotonePieces(series, range);
  std::vector<double> found;
  for (std::size_t i = 1; i < ends.size(); ++i) {
    if ((series.at(ends[i - 1]) < 0) != (series.at(ends[i]) < 0)) {
      found.push_back(crossingBetween(series, ends[i - 1], ends[i]));
    }
  }
  return found;
}

std::vector<double> zeros(const Series& series, Range range) {
  const std::vector<double> ends = monotonePieces(series, range);
  std::vector<double> found;
  int previous = 0;
  for (std::size_t i = 0; i < ends.size(); ++i) {
    const double value = series.at(ends[i]);
    const int sign = std::abs(value) <= 2 * series.noise + roundingAt(series, ends[i]) ? 0 : value < 0 ? -1 : 1;
    if (sign * previous < 0) found.push_back(crossingBetween(series, ends[i - 1], ends[i]));
    // Rounding can split a triple root into two turns; the series is 0 all the way between them.
    if (sign == 0 && previous == 0 && i > 0) found.back() = found.back() / 2 + ends[i] / 2;
    if (sign == 0 && (previous != 0 || i == 0)) found.push_back(ends[i]);
    previous = sign;
  }
  return found;
}

}  // namespace polyreg
