#include "solver/accuracy.hpp"

#include "basis/term_sets.hpp"

namespace polyreg {
namespace {

double shiftOf(const Frame& frame) { return frame.design.hasConstant() ? frame.yShift * frame.yScale : 0; }

}  // namespace

Accuracy::Accuracy(const Summary& summary, Method method, Purpose purpose)
    : ErrorEstimate({.factor = summary.factor.triangle(),
                     .conditioning = summary.conditioning,
                     .rows = summary.census.used,
                     .rootWeight = constantNorm(summary.frame, summary.census),
                     .amplification = errorAmplification(summary),
                     .hasConstant = summary.frame.design.hasConstant(),
                     .isSeries = summary.frame.design.isSeries(),
                     .shift = shiftOf(summary.frame)},
                    summary.coefficients, method),
      summary_(summary),
      purpose_(purpose) {}

bool Accuracy::wouldSuffice(Precision precision) const {
  Accuracy after = *this;
  after.corrected(fitError(), precision);
  return after.suffices();
}

bool Accuracy::suffices() const {
  if (isAtFloor()) return true;
  const Frame& frame = summary_.frame;
  const bool promisesCoefficients =
      purpose_ == Purpose::model && frame.design.isPolynomial() && frame.basis().terms.inputs() == 1;
  return fitSuffices() && (!promisesCoefficients || coefficientsSuffice());
}

bool Accuracy::coefficientsSuffice() const {
  const Basis& basis = summary_.frame.basis();
  // This settles most refined fits without a conversion.
  if (summary_.nodes.empty() && everyTermSuffices(powerMagnification(basis.axes[0]) * summary_.growth)) return true;

  const Basis monomials = monomialsFor(basis);
  const double farthest = largestOf(summary_.census.x[0]) * monomials.axes[0].scale;
  const Conversion conversion = express(basis, monomials);
  const std::vector<Dd> plain = convert(conversion, summary_.coefficients, basis.size());
  const Eigen::MatrixXd sensitivity = sensitivities(conversion, summary_.factor, false);
  for (int k = 0; k < basis.size(); ++k) {
    const double value = plain[k].hi + (k == 0 ? shiftOf(summary_.frame) : 0);
    const double floor = allowedInTerm() / std::pow(farthest, degreeOf(monomials.terms[k]));
    if (!coefficientSuffices(value, sensitivity.col(k).norm(), floor)) return false;
  }
  return true;
}

double errorAmplification(const Summary& summary) {
  return amplificationOf(summary.factor.size(), summary.growth, summary.conditioning,
                         summary.census.leastSqrtWeight * summary.frame.sqrtWeightScale);
}

Spread spreadOf(const Factor& factor, std::span<const Dd> coefficients) {
  const std::vector<Dd> fitted = timesUpper(factor, coefficients);
  double squares = 0;
  for (std::size_t j = 1; j < fitted.size(); ++j) squares += fitted[j].hi * fitted[j].hi;
  return {fitted[0].hi / factor.high()(0, 0), std::sqrt(squares) / factor.high()(0, 0)};
}

Eigen::MatrixXd sensitivities(const Conversion& conversion, const Factor& factor, bool precise) {
  // Coefficients at a time, so that the tile stays in the cache.
  constexpr int chunk = 64;
  const int terms = factor.size();
  Eigen::MatrixXd result(terms, terms);
  withLanes(precise, [&]<class V>(V) {
    for (int first = 0; first < terms; first += chunk) {
      const int count = std::min(chunk, terms - first);
      Tile<V> tile = Tile<V>::zero(count, terms);
      for (const ConversionEntry& entry : conversion) {
        if (entry.to >= first && entry.to < first + count) tile.set(entry.to - first, entry.from, entry.value);
      }
      // A function holds only its own monomial and earlier ones.
      whiten(factor, tile, first);
      for (int k = 0; k < count; ++k) {
        for (int j = 0; j < terms; ++j) result(j, first + k) = tile.at(k, j);
      }
    }
  });
  return result;
}

}  // namespace polyreg
