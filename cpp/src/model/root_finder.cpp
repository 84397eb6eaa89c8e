// Compiled for speed.

#include "model/root_finder.hpp"

#include "model/evaluate.hpp"
#include "model/scales.hpp"
#include "support/fail.hpp"

namespace polyreg {
namespace {

// Nearer than this share of the domain's width, a turn or a root may be off an end by rounding alone.
constexpr double endTolerance = 1e-9;
constexpr int guideCount = 64;

// Noise puts the root of an extreme reading just outside the data. Past a turn lies another branch of the curve.
[[clang::minsize]] Range searchRange(Range given, Range domain, std::span<const double> turns) {
  Range range = wholeLine;
  if (isFinite(domain)) {
    const double half = halfWidthOf(domain);
    range = {domain.min - half / 5, domain.max + half / 5};
    for (const double turn : turns) {
      if (turn <= domain.min + endTolerance * half) range.min = std::max(range.min, std::min(turn, domain.min));
      if (turn >= domain.max - endTolerance * half) range.max = std::min(range.max, std::max(turn, domain.max));
    }
  }
  if (!std::isnan(given.min)) range.min = given.min;
  if (!std::isnan(given.max)) range.max = given.max;
  return range;
}

bool touches(Reading reading, double level) {
  return std::abs(reading.value - level) <= reading.noise + 4 * roundoff * std::abs(level);
}

Crossing exactlyAt(double x) { return {Bracket({x, 0}, {x, 0}, 0)}; }

}  // namespace

[[clang::minsize]] RootFinder::RootFinder(const Model& model, Range callersRange, const char* caller)
    : model_(model.state()), profile_(model, caller) {
  const auto [given, reach] = fittedRange(model, 0, callersRange);
  const Range domain = model_.sample.domain[0];
  const bool wavy = !profile_.waves().empty();
  turns_ = profile_.turns(wavy ? searchRange(given, domain, {}) : wholeLine);
  const Range range = overlap(searchRange(given, domain, turns_), reach);
  if (range.min > range.max) fail(ErrorCode::invalidArgument, {caller, " needs a range with from at most to."});

  // Far outside the data, leading terms that are only rounding would add roots.
  if (model_.curve.frame.design.isPolynomial()) {
    const Series& series = profile_.segments()[0].series;
    Basis basis{Terms::upTo(1, series.degree(), Interactions::all, termLimit), {series.axis}};
    basis.axes[0].steps.resize(series.degree());
    const Frame& frame = model_.curve.frame;
    trimmed_ = Curve{{designOf(basis), frame.yShift, frame.yScale}, series.coefficients, model_.curve.precise};
  }

  bool moves = wavy;
  for (const auto& [own, series] : profile_.segments()) {
    moves = moves || series.degree() > 0;
    if (!wavy && series.degree() == 0 && own.min <= range.max && own.max >= range.min)
      plateaus_.push_back(series.read(0, 0));
  }
  if (!moves) return;
  ends_.push_back({range.min, profile_.valueAt(range.min)});
  for (const double turn : turns_) {
    if (turn > ends_.back().x && turn < range.max) ends_.push_back({turn, profile_.valueAt(turn)});
  }
  if (range.max > range.min) ends_.push_back({range.max, profile_.valueAt(range.max)});
  for (const double end : {domain.min, domain.max}) {
    if (holds(range, end)) domainEnds_.push_back({end, profile_.valueAt(end)});
  }
  layGuides();
}

[[clang::minsize]] void RootFinder::layGuides() {
  const Range span =
      overlap(searchRange({notANumber, notANumber}, model_.sample.domain[0], {}), {ends_[0].x, ends_.back().x});
  std::vector<double> grid;
  for (int i = 0; i <= guideCount && span.min < span.max; ++i) {
    grid.push_back(middleOf(span) + halfWidthOf(span) * (2.0 * i / guideCount - 1));
  }
  std::vector<double> gaps(grid.size() + 1);
  const Points points(grid);
  const Frame& frame = model_.curve.frame;
  std::fill_n(points.block().y(), grid.size() + 1, frame.yShift);
  if (!grid.empty()) residualRows(curve(), points.block(), false, gaps.data());
  std::size_t next = 0;
  for (Station& end : ends_) {
    for (; next < grid.size() && grid[next] < end.x; ++next)
      guides_.push_back({grid[next], -gaps[next] * frame.yScale});
    end.guide = guides_.size();
    guides_.push_back({end.x, end.reading.value});
  }
}

double RootFinder::levelOf(double y) const {
  const Frame& frame = model_.curve.frame;
  return y * frame.yScale - frame.yShift * frame.yScale;
}

bool RootFinder::isFlatAt(double y) const {
  return std::ranges::any_of(plateaus_, [&](Reading plateau) { return touches(plateau, levelOf(y)); });
}

// Its values are residuals, y less the curve, in y's units.
Crossing RootFinder::crossingBetween(const Station& from, const Station& to, double level) const {
  const Curve& curve = model_.curve;
  const auto residual = [&](std::size_t guide) {
    return Probe{guides_[guide].x, (level - guides_[guide].value) / curve.frame.yScale};
  };
  std::size_t low = from.guide;
  std::size_t high = to.guide;
  while (high - low > 1) {
    const std::size_t middle = (low + high) / 2;
    ((guides_[middle].value < level) == (from.reading.value < level) ? low : high) = middle;
  }
  const Probe before = residual(low);
  const Probe after = residual(high);
  // Only the polynomial is evaluated to more digits than a double has.
  Crossing crossing{Bracket(residual(from.guide), residual(to.guide), trimmed_ ? 0 : 2 * roundoff * curve.fittedRange),
                    std::abs((after.x - before.x) / (after.value - before.value))};
  crossing.bracket.startFrom(before, after);
  return crossing;
}

double RootFinder::snapped(double x, double y) const {
  const double near = endTolerance * halfWidthOf(model_.sample.domain[0]);
  for (const Station& end : domainEnds_) {
    if (std::abs(x - end.x) <= near && touches(end.reading, levelOf(y))) return end.x;
  }
  return x;
}

void RootFinder::bracketRoots(double y, std::vector<Crossing>& found) const {
  found.clear();
  const double level = levelOf(y);
  if (!std::isfinite(level)) return;
  int previous = 0;
  for (std::size_t i = 0; i < ends_.size(); ++i) {
    const Station& end = ends_[i];
    // An end at the edge of the doubles stands for infinity.
    const int sign = touches(end.reading, level) && std::abs(end.x) < wholeLine.max ? 0
                     : end.reading.value < level                                    ? -1
                                                                                    : 1;
    if (sign * previous < 0) found.push_back(crossingBetween(ends_[i - 1], end, level));
    // Rounding can split a triple root into two turns; the curve is at y all the way between them.
    if (sign == 0 && previous == 0 && i > 0) found.back() = exactlyAt(found.back().bracket.x() / 2 + end.x / 2);
    if (sign == 0 && (previous != 0 || i == 0)) found.push_back(exactlyAt(end.x));
    previous = sign;
  }
}

}  // namespace polyreg
