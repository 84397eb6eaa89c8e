#include "solver/pilot.hpp"

#include "basis/conversion.hpp"
#include "solver/accumulator.hpp"
#include "solver/escalate.hpp"

namespace polyreg {
namespace {

// Moments give the RSS to 1e-9 down to residuals of about half this share of y's spread.
constexpr double preciseShare = 3e-3;
// Residuals in doubles leave about 5e-18 in each Chebyshev coefficient. Magnified by more than this, that misses the
// 1e-13 promised for a plain coefficient near 0.
constexpr double harmlessMagnification = 2e4;
// Noise moves such a coefficient from 0 by about share/√n, and a billionth of that hides the same error above this.
constexpr double hidingShare = 3e-7;
// In standard errors.
constexpr double leastSignificance = 3;
// Below this share, the sample's RSS from moments is mostly rounding.
constexpr double leastResolvedShare = 1e-7;

// Small terms can stay in the residuals. At g times the noise, they cost the RSS 4u(κg)² of itself, and a coefficient
// 4uκ²g√n of its standard error. These bound κg and κ²g√n, to keep both well under 1e-9.
constexpr double mostLeftForSquares = 400;
constexpr double mostLeftForCoefficients = 1e4;

}  // namespace

Pilot splitPilot(const Frame& frame, std::vector<Dd> curve, double gain) {
  // In doubles, Tₖ also magnifies the rounding of t, by about k.
  double all = std::numeric_limits<double>::min();
  for (std::size_t k = 0; k < curve.size(); ++k) all += std::abs(curve[k].hi) * static_cast<double>(k + 1);
  SplitHorner split(frame, curve, all / gain);
  const Precision precision{roundoff * split.restSize() / all, roundoff};
  return {std::move(curve), std::move(split), precision};
}

Pilot pilotFor(const Frame& frame, const Rows& rows) {
  const RowBlock& sample = rows.sample();
  const auto moments = seriesMoments(frame, 1, noPilot);
  moments->add(0, sample);
  const std::optional<Factor> factor = moments->finish(0);
  if (!factor) return {};
  const int terms = factor->size();
  const double share = std::sqrt(factor->squaresFrom(terms) / factor->squaresFrom(0));
  const double condition = conditioningOf(*factor, terms).number();
  if (!(share < preciseShare && condition <= conditionLimit(Method::moments, 0))) return {};
  // Terms that the sample cannot tell from 0 would only cost time.
  const double noise = std::sqrt(factor->squaresFrom(terms) / sample.count);
  int kept = terms;
  while (kept > 1 && std::abs(factor->high()(kept - 1, terms)) < leastSignificance * noise) --kept;
  // A clear last term keeps every plain coefficient far from 0.
  const bool clearLastTerm = kept == terms && share >= leastResolvedShare;
  const double rootRows = std::sqrt(rows.shape().rows);
  const double left =
      std::min(mostLeftForSquares, clearLastTerm ? infinity : mostLeftForCoefficients / condition / rootRows);
  const double leftSquares =
      share < leastResolvedShare ? 0 : left * left / condition / condition * factor->squaresFrom(terms);
  while (kept > 2 && factor->explainedFrom(kept - 1) < leftSquares) --kept;
  std::vector<Dd> curve = solution(*factor, kept);
  // Doubles would leave the low halves out.
  for (Dd& coefficient : curve) coefficient.lo = 0;

  // How many times more exact than doubles the residuals should be.
  const double gain =
      std::min(powerMagnification(frame.basis().axes[0]) / harmlessMagnification, hidingShare * rootRows / share);
  return gain > 1 && !clearLastTerm ? splitPilot(frame, std::move(curve), gain) : Pilot{std::move(curve)};
}

}  // namespace polyreg
