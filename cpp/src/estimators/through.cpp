#include "estimators/through.hpp"

#include "estimators/constrained.hpp"
#include "solver/householder.hpp"
#include "support/fail.hpp"

namespace polyreg {
namespace {

// Restricted least squares is the limit of a fit whose equalities are ever heavier rows. This weight leaves 1e-15 of
// a standard error at the point, and magnifies double-double rounding to about as much.
constexpr double vastSqrtWeight = 1e15;
constexpr double leastShare = 1e-9;
// Its square, times that weight's, must not overflow.
constexpr double largestBound = 1e100;

Tile<WidePair> rowOf(const Cut& cut, double sqrtWeight) {
  const int size = static_cast<int>(cut.normal.size()) - 1;
  Tile<WidePair> row = Tile<WidePair>::zero(1, size + 1);
  for (int j = 0; j <= size; ++j) row.set(0, j, (j < size ? cut.normal[j] : cut.bound) * sqrtWeight);
  return row;
}

// Absorbs the equality as a row with this norm, once whitened by `measure` if that is given.
void absorbWithNorm(Factor& factor, const Cut& cut, double wanted, const Factor* measure) {
  Tile<WidePair> row = rowOf(cut, 1);
  if (measure != nullptr) whiten(*measure, row);
  double norm = 0;
  for (int j = 0; j < factor.size(); ++j) norm = std::hypot(norm, row.at(0, j));
  if (norm == 0) return;
  row = rowOf(cut, wanted / norm);
  absorb(factor, row);
}

}  // namespace

Through::Through(const Summary& summary, std::span<const Equality> equalities) : equalities_(equalities) {
  const Frame& frame = summary.frame;
  for (int j = frame.basis().size(); j < summary.factor.size(); ++j) {
    if (summary.factor.aliased(j)) aliased_.push_back(j);
  }
  for (const Equality& equality : equalities) {
    Cut cut{normalAt(frame.design, equality.x, equality.isSlope),
            scaled(equality.value - (equality.isSlope ? 0 : frame.yShift), frame.yScale)};
    const double scale = unitScaleOf(cut.normal);
    cut = {times(cut.normal, scale), cut.bound * scale};
    if (!(dot(cut.normal, cut.normal).hi + std::abs(cut.bound.hi) < largestBound)) {
      fail(ErrorCode::invalidArgument, {equality.name(), " is so far from the data that the curve overflows."});
    }
    cuts_.push_back(std::move(cut));
  }
}

Factor Through::joinedTo(const Factor& factor) const {
  Factor joined(factor.size(), true);
  absorb(joined, factor);
  for (const Cut& cut : cuts_) absorbWithNorm(joined, cut, 1, nullptr);
  for (const int column : aliased_) dropTerm(joined, column);
  return joined;
}

void Through::meet(ActiveSet& active) const {
  for (int i = 0; i < std::ssize(cuts_); ++i) {
    if (active.addEquality(cuts_[i])) continue;
    const WideVector shares = active.sharesOf(cuts_[i].normal);
    std::string earlier;
    for (int k = 0; k < i; ++k) {
      if (std::abs(shares[k].hi) > leastShare) earlier = messageOf({earlier, " and ", equalities_[k].name()});
    }
    fail(ErrorCode::invalidArgument, {equalities_[i].name(), " is already fixed by the curve's terms", earlier,
                                      ". Leave out a constraint, or use a higher degree."});
  }
}

Factor Through::pinned(Factor joined) const {
  for (const Cut& cut : cuts_) {
    absorbWithNorm(joined, cut, vastSqrtWeight, &joined);
    for (const int column : aliased_) dropTerm(joined, column);
  }
  return joined;
}

}  // namespace polyreg
