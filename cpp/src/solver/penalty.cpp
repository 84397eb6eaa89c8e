#include "solver/penalty.hpp"

#include "basis/conversion.hpp"
#include "solver/householder.hpp"

namespace polyreg {
namespace {

// Past this the curve is flat to 200 digits, and the squares would overflow.
constexpr double largestSqrtLambda = 1e100;
// The penalty is ill-conditioned at high degrees, so it is added in double-double. More terms than these mean a low
// degree, where that would only be slow: its cost is cubic. A factor in double-double has cost as much already.
constexpr int mostPreciseTerms = 150;
constexpr int mostTermsOfPreciseFactor = 400;
// The variance can cancel by κ², which leaves doubles six digits to choose a λ by.
constexpr double mostConditionInDoubles = 1e5;

}  // namespace

std::vector<InputSpread> inputSpreads(const Frame& frame, const Factor& factor, std::span<const Range> domain) {
  const Terms& terms = frame.basis().terms;
  std::vector<InputSpread> spreads(terms.inputs());
  for (int input = 0; input < terms.inputs(); ++input) spreads[input].mean = domain[input].min;
  for (int j = 0; j < terms.size(); ++j) {
    if (degreeOf(terms[j]) != 1) continue;
    const int input = terms[j][0].input;
    if (domain[input].min == domain[input].max) continue;
    // The column is gain · ((x − centre) · scale − node).
    const Axis& axis = frame.basis().axes[input];
    const Step& step = axis.steps[0];
    const double shrink = unitScale(axis.scale);
    const Dd meanT = factor.at(0, j) / factor.at(0, 0) / step.gain + step.node;
    spreads[input] = {scaled(meanT / (axis.scale * shrink), shrink) + axis.centre,
                      factor.high().col(j).segment(1, j).norm() / factor.high()(0, 0) / step.gain / axis.scale};
  }
  return spreads;
}

template <class V>
Tile<V> penaltyRows(const Frame& frame, const Basis& basis, std::span<const InputSpread> spreads, double lambda) {
  Basis standard{basis.terms, {}};
  for (std::size_t input = 0; input < spreads.size(); ++input) {
    standard.axes.push_back(standardAxis(spreads[input].mean, spreads[input].deviation, basis.axes[input].degree()));
  }
  const double sqrtLambda = std::min(std::sqrt(lambda) * frame.sqrtWeightScale, largestSqrtLambda);
  Tile<V> rows = Tile<V>::zero(basis.size() + 1, basis.size() + 1);
  for (const ConversionEntry& entry : express(basis, standard)) {
    if (entry.to > 0) rows.set(entry.to, entry.from, entry.value * sqrtLambda);
  }
  return rows;
}

Factor penalised(const Frame& frame, const Factor& factor, std::span<const Range> domain, double lambda) {
  const bool precise = factor.size() <= (factor.precise() ? mostTermsOfPreciseFactor : mostPreciseTerms);
  Factor result = precise ? Factor::fromTriangle(factor.tile<WidePair>()) : Factor(factor.size(), false);
  if (!precise) result.high() = factor.high();
  withLanes(precise, [&]<class V>(V) {
    Tile<V> rows = penaltyRows<V>(frame, frame.basis(), inputSpreads(frame, factor, domain), lambda);
    absorb(result, rows, TileShape::triangular);
  });
  return result;
}

std::vector<double> leadingTraceRatios(const Factor& numerator, const Factor& denominator) {
  std::vector<double> traces(numerator.size() + 1);
  withLanes(denominator.precise(), [&]<class V>(V) {
    Tile<V> rows = numerator.tile<V>();
    whiten(denominator, rows);
    for (int j = 0; j < numerator.size(); ++j) traces[j + 1] = traces[j] + high(dot(rows[j], rows[j], rows.pairs()));
  });
  return traces;
}

double traceRatio(const Factor& numerator, const Factor& denominator) {
  return leadingTraceRatios(numerator, denominator).back();
}

RidgeTraces ridgeTraces(const Factor& points, const Factor& rows, const Factor& penalised) {
  const bool precise = conditioningOf(penalised, penalised.size()).number() > mostConditionInDoubles;
  return withLanes(precise, [&]<class V>(V) {
    Tile<V> a = points.tile<V>();
    Tile<V> b = rows.tile<V>();
    whiten(penalised, a);
    whiten(penalised, b);
    RidgeTraces traces;
    ScalarOf<V> variance = 0;
    for (int j = 0; j < rows.size(); ++j) {
      traces.parameters += high(dot(b[j], b[j], b.pairs()));
      for (int i = 0; i <= j; ++i) {
        variance += scaled(dot(a[i], a[j], a.pairs()) * dot(b[i], b[j], b.pairs()), i < j ? 2 : 1);
      }
    }
    traces.variance = high(variance);
    return traces;
  });
}

template Tile<WidePair> penaltyRows(const Frame&, const Basis&, std::span<const InputSpread>, double);

}  // namespace polyreg
