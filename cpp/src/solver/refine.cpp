#include "solver/refine.hpp"

#include <bit>

#include "basis/clenshaw.hpp"
#include "solver/accuracy.hpp"
#include "solver/piecewise.hpp"

namespace polyreg {
namespace {

// A pass gains three digits at the worst conditioning, and usually ten, so few fits need a second.
constexpr int mostPasses = 5;
// About the most that a split Horner rule gives.
constexpr double hornerGain = 0x1p20;

// A pass over the rows. If it has a Horner rule for the curve so far, that takes the residuals.
struct Pass {
  Precision precision;
  std::optional<SplitHorner> horner{};
};

// Adds Φᵀr, then rᵀr, for the weighted residuals r.
template <class V>
void addResidualSums(const Frame& frame, std::span<const Dd> coefficients, const RowBlock& block, const Pass& pass,
                     Dd* sums) {
  const bool widened = pass.precision == wideResiduals;
  const int terms = frame.design.size();
  DesignRows<V> design(frame.design, block.count);
  Tile<V> scratch(design.rows() + 2 * SplitHorner::chains, 1);
  Tile<WidePair> wide(widened ? design.rows() : 0, 1);
  for (int begin = 0; begin < block.count; begin += design.rows()) {
    const RowBlock part = block.part(begin, design.rows());
    const Tile<V>& tile = augmentedRows(frame, design, part);
    V* residuals = scratch[0];
    if (!isWide<V> && pass.horner) {
      pass.horner->residuals(part, reinterpret_cast<Pair*>(residuals));
    } else if (widened) {
      sumSeries(frame.basis().axes[0], coefficients, part.column(0), part.pairs(), wide[0]);
      subtractFromY(frame, part, wide[0], wide[0]);
      for (int i = 0, pairs = part.pairs(); i < pairs; ++i) residuals[i] = V(wide[0][i].hi);
    } else {
      residualsOf(tile, coefficients, residuals);
    }
    weigh(frame.sqrtWeightScale, part, residuals);
    sums[terms] += dot(residuals, residuals, tile.pairs());
    weigh(frame.sqrtWeightScale, part, residuals);
    for (int j = 0; j < terms; ++j) sums[j] += dot(tile[j], residuals, tile.pairs());
  }
}

std::vector<Dd> residualSums(const Summary& summary, Rows& rows, const Pass& pass) {
  const auto add = [&](const Frame& frame, std::span<const Dd> coefficients, const RowBlock& block, Dd* sums) {
    (pass.precision == allWide ? addResidualSums<WidePair> : addResidualSums<Pair>)(frame, coefficients, block, pass,
                                                                                    sums);
  };
  const Design& design = summary.frame.design;
  if (Piecewise::suits(design, rows)) {
    return Piecewise(summary.frame, design.spline()->breaks()).residualSums(rows, design, summary.coefficients, add);
  }
  std::vector<Dd> sums(design.size() + 1);
  rows.forEach([&](const RowBlock& block) { add(summary.frame, summary.coefficients, block, sums.data()); });
  return sums;
}

// The same for a Chebyshev series, in split arithmetic.
std::vector<Dd> splitResidualSums(const Summary& summary, Rows& rows) {
  std::vector<Dd> sums(summary.coefficients.size() + 1);
  rows.forEach([&](const RowBlock& block) {
    addSplitSums(summary.frame.seriesUnits(), summary.coefficients, block, sums.data());
  });
  return sums;
}

// One pass. Returns the size of its step.
double refine(Summary& summary, Rows& rows, const Pass& pass) {
  const std::vector<Dd> sums =
      pass.precision == allSplit ? splitResidualSums(summary, rows) : residualSums(summary, rows, pass);
  std::vector<double> scratch(summary.coefficients.size());
  return correct(summary.factor.triangle(), sums.data(), summary.coefficients.data(), scratch);
}

// The cheapest pass that the error estimate expects to suffice. Before the first the RSS may be all rounding, so that
// can be wrong, and later passes take no such chance.
Pass nextPass(const Summary& summary, const Accuracy& accuracy, Method method, int made) {
  const bool isSeries = summary.frame.design.isSeries();
  const bool isChebyshev = isSeries && method == Method::moments;
  const bool maySplit = isChebyshev && summary.growth <= mostGrowthOfSplitSums;
  if (summary.census.used <= smallTable) {
    return {maySplit && made == 0 && accuracy.residualShare() > leastSplitShare ? allSplit : allWide};
  }
  if (made == 0 && accuracy.wouldSuffice(allDoubles)) return {allDoubles};
  if (made > 1) return {allWide};
  if (isChebyshev && summary.growth <= SplitHorner::mostGrowth && summary.coefficients.size() > 1) {
    Pilot pilot = splitPilot(summary.frame, summary.coefficients, hornerGain);
    if (accuracy.wouldSuffice(pilot.precision)) return {pilot.precision, std::move(pilot.split)};
  }
  if (maySplit && accuracy.wouldSuffice(allSplit)) return {allSplit};
  return {isSeries && accuracy.wouldSuffice(wideResiduals) ? wideResiduals : allWide};
}

// Values that all leave their last bits unused, as whole numbers do, were not rounded.
bool looksUnrounded(const RowBlock& block) {
  std::uint64_t bits = 0;
  for (int row = 0; row < block.count; ++row) bits |= std::bit_cast<std::uint64_t>(block.y()[row]);
  return (bits & 0xf) == 0;
}

// Makes the last column Qᵀy = Rθ.
void projectCurve(Summary& summary) {
  const std::vector<Dd> z = timesUpper(summary.factor, summary.coefficients);
  for (int j = 0; j < std::ssize(z); ++j) summary.factor.set(j, summary.factor.size(), z[j]);
}

}  // namespace

void solveAndRefine(Summary& summary, Method method, const Pilot& pilot, Rows& rows, Purpose purpose) {
  const int terms = summary.factor.size();
  Eigen::VectorXd solved(terms);
  for (int j = 0; j < terms; ++j) solved[j] = summary.factor.high()(j, terms);
  solveUpper(summary.factor, solved);
  summary.coefficients = std::vector<Dd>(solved.data(), solved.data() + terms);

  // With a pilot, what was just solved for is the step from it.
  const double firstStep = std::sqrt(summary.factor.explainedFrom(0));
  for (std::size_t j = 0; j < pilot.curve.size(); ++j) summary.coefficients[j] += pilot.curve[j];
  if (pilot.exists()) projectCurve(summary);
  Accuracy accuracy(summary, method, purpose);
  if (pilot.exists())
    accuracy.corrected(firstStep, summary.growth <= SplitHorner::mostGrowth ? pilot.precision : allDoubles);
  // Unrounded y may lie exactly on the curve, and only double-double then returns its coefficients exactly.
  const auto mayBeExact = [&] {
    return purpose == Purpose::model && accuracy.residualsAreRounding() && looksUnrounded(rows.sample());
  };
  if (summary.census.used > smallTable && accuracy.suffices() && !mayBeExact()) return;

  for (int made = pilot.exists() ? 1 : 0; made < mostPasses; ++made) {
    const Pass pass = mayBeExact() ? Pass{allWide} : nextPass(summary, accuracy, method, made);
    accuracy.corrected(refine(summary, rows, pass), pass.precision);
    if (accuracy.suffices() && (pass.precision == allWide || !mayBeExact())) break;
  }
  // A model reads only its statistics from the last column; anything else goes on to solve with it.
  if (purpose != Purpose::model) projectCurve(summary);
}

}  // namespace polyreg
