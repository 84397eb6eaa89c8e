// Compiled for speed.

#include "solver/short_series.hpp"

#include "solver/error_estimate.hpp"
#include "solver/series_moments.hpp"

namespace polyreg {
namespace {

constexpr int mostTerms = ShortSeries::mostTerms;

// The singular values multiply to the determinant, and their squares add to ‖R‖², the Gram matrix's trace. So by the
// inequality of the means, σ_min ≥ det R · ((m − 1)/‖R‖²)^((m − 1)/2). On well-spread rows that is close, and needs no
// solve.
Conditioning boundedConditioning(Triangle factor, double trace, std::span<double> scratch) {
  constexpr double mostConditionByBound = 10;
  const double inverseMean = std::sqrt((factor.size - 1) / trace);
  // No Chebyshev function passes the constant.
  Conditioning bound{factor.data[0], factor.data[0]};
  for (int j = 1; j < factor.size; ++j) bound.smallest *= factor.column(j)[j] * inverseMean;
  return bound.number() <= mostConditionByBound ? bound : conditioningOf(factor, scratch);
}

// Turns Σ cₖTₖ(slope · X + shift) into the coefficients of the powers of X. The second lane does the same with every
// sign made positive, so from all ones it gives the most that each can magnify an error in c.
void toPowers(std::span<WidePair> c, double slope, const Dd& shift) {
  const int degree = static_cast<int>(c.size()) - 1;
  // Each round divides what is left by t, using Tⱼ = 2t·Tⱼ₋₁ − Tⱼ₋₂.
  const Pair sign{-1, 1};
  for (int k = 0; k + 2 <= degree; ++k) {
    for (int j = degree; j >= k + 2; --j) {
      c[j - 2] += WidePair(c[j].hi * sign, c[j].lo * sign);
      c[j] = scaled(c[j], 2);
    }
  }
  // Taylor's shift, by repeated synthetic division.
  const WidePair by(Pair{shift.hi, std::abs(shift.hi)}, Pair{shift.lo, 0});
  for (int k = 0; k < degree; ++k) {
    for (int j = degree - 1; j >= k; --j) c[j] += by * c[j + 1];
  }
  WidePair power = splat(slope);
  for (int k = 1;; power *= splat(slope)) {
    c[k] *= power;
    if (++k > degree) return;
  }
}

// Finds the plain coefficients. False if one may be inaccurate, or is out of a double's range.
bool findPlain(ShortSeries& series, const ErrorEstimate& error, Conditioning conditioning) {
  const auto [centre, scale, yShift, yScale, sqrtWeightScale] = series.units;
  // X is x times this power of two, which brings the slope near 1.
  const double unit = binade(scale);
  Room<WidePair, mostTerms> c;
  for (int k = 0; k < series.terms; ++k) {
    c[k] = {Pair{series.coefficients[k].hi, 1}, Pair{series.coefficients[k].lo, 0}};
  }
  toPowers({c.data(), c.data() + series.terms}, scale / unit, Dd::product(-centre * unit, scale / unit));
  c[0] += WidePair(Pair{yShift * yScale, 0});

  const double farthest = largestOf(series.domain) * unit;
  double floor = error.allowedInTerm();
  double unscale = 1 / yScale;
  for (int k = 0; k < series.terms; ++k, floor /= farthest, unscale *= unit) {
    series.plain[k] = c[k].hi[0] * unscale + 0.0;  // never −0
    if (!std::isnormal(unscale) || !std::isfinite(series.plain[k] + c[k].hi[1])) return false;
    if (!error.coefficientSuffices(c[k].hi[0], c[k].hi[1] / conditioning.smallest, floor)) return false;
  }
  return true;
}

}  // namespace

bool solveShortSeries(Rows& rows, int degree, ShortSeries& series) {
  const Shape& shape = rows.shape();
  if (degree < 1 || degree >= mostTerms || shape.inputs != 1 || shape.weighting != Weighting::none ||
      shape.rows > static_cast<std::size_t>(rows.capacity())) {
    return false;
  }
  const Census& census = rows.census();
  const int terms = series.terms = degree + 1;
  if (census.used <= terms) return false;
  series.rows = census.used;
  series.skipped = census.skipped;
  series.domain = census.x[0];
  series.units = {middleOf(series.domain), scaleFor(halfWidthOf(series.domain)), census.meanY,
                  yScaleFor(census.y, census.meanY)};

  const RowBlock& block = rows.sample();
  const Triangle factor = series.triangle();
  seriesGram(series.units, block, factor);
  double trace = 0;
  for (int j = 0; j < terms; ++j) trace += factor.column(j)[j];
  if (!cholesky(factor)) return false;
  double room[mostTerms];
  const std::span<double> scratch(room, terms);
  const Conditioning conditioning = boundedConditioning(factor, trace, scratch);
  if (!(conditioning.number() <= conditionLimit(Method::moments, census.used))) return false;
  for (int j = 0; j < terms; ++j) scratch[j] = factor.z()[j];
  solveUpper(factor, scratch);
  for (int j = 0; j < terms; ++j) series.coefficients[j] = scratch[j];

  const std::span<const Dd> coefficients(series.coefficients.data(), terms);
  ErrorEstimate error({.factor = factor,
                       .conditioning = conditioning,
                       .rows = census.used,
                       .rootWeight = census.sqrtTotalWeight,
                       .amplification = amplificationOf(terms, 1, conditioning, 1),
                       .hasConstant = true,
                       .isSeries = true,
                       .shift = series.units.yShift * series.units.yScale},
                      coefficients, Method::moments);
  if (!(error.residualShare() > leastSplitShare)) return false;
  for (bool refines = census.used <= smallTable;; refines = true) {
    if (refines) {
      Room<Dd, mostTerms + 1> sums;
      for (int j = 0; j <= terms; ++j) sums[j] = 0;
      addSplitSums(series.units, coefficients, block, sums.data());
      error.corrected(correct(factor, sums.data(), series.coefficients.data(), scratch), allSplit);
    }
    const bool suffices = error.fitSuffices() && findPlain(series, error, conditioning);
    if (suffices || refines) return suffices && error.residualShare() > leastSplitShare;
  }
}

}  // namespace polyreg
