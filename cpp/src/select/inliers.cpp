#include "select/inliers.hpp"

#include "estimators/robust.hpp"
#include "fit/blocks.hpp"
#include "model/evaluate.hpp"
#include "polyreg/error.hpp"
#include "select/degree_scores.hpp"
#include "support/fail.hpp"

namespace polyreg {
namespace {

// Outliers stand clear long before the weights settle.
constexpr int pilotRounds = 12;
// A pilot with fewer rows than this for each term could bend to an outlier.
constexpr double rowsPerTerm = 2;
// Pilots stop after this many degrees in a row that do no better.
constexpr int patience = 3;
// In deviance: a row is worth setting aside if it lies some three deviations out.
constexpr double outlierPrice = 10;
// The MAD of few residuals runs low, and would reject good rows. This widens the cut, after Rousseeuw and Leroy (1987).
constexpr double smallSampleRows = 5;

// Marks the rows that the pilot rejects. Returns BIC with a price for each of them, up to a constant.
double markOutliers(const Estimate& pilot, Rows& rows, std::vector<int>& outlying) {
  const Census& census = rows.census();
  const double n = census.used;
  const double rounding = tieLevel(census) * census.sqrtTotalWeight / std::sqrt(n);
  const double scale =
      std::max({pilot.curve.frame.unscaled(pilot.inference.noise), rounding, std::numeric_limits<double>::min()});
  const double cut = bisquareCut * (n + smallSampleRows) / (n - pilot.inference.parameters);
  double squares = 0;
  double kept = 0;
  std::vector<double> residuals(rows.capacity());
  rows.forEach([&](const RowBlock& block) {
    residualRows(pilot.curve, block, false, residuals.data());
    for (int row = 0; row < block.count; ++row) {
      const double u = residuals[row] * block.sqrtWeights()[row] / scale;
      const bool outlier = std::abs(u) > cut;
      outlying[block.first + block.position(row)] = static_cast<int>(outlier);
      squares += outlier ? 0 : u * u;
      kept += outlier ? 0 : 1;
    }
  });
  const double freedom = kept - pilot.inference.parameters;
  if (freedom < 2) return infinity;
  const double noise = scale == rounding ? scale : scale * std::sqrt(squares / freedom);
  return 2 * n * std::log(noise) + std::log(n) * pilot.inference.parameters + outlierPrice * (n - kept);
}

}  // namespace

Inliers::Inliers(Rows& rows, const SelectOptions& selection, const FitOptions& options)
    : table_(rows.table()), outlying_(rows.shape().rows) {
  shape = rows.shape();
  shape.skipMissing = true;
  const int top = highestDegree(shape.inputs, selection, options, rows.census().used / rowsPerTerm);
  std::vector<int> marked = outlying_;
  double least = infinity;
  FitOptions tried = options;
  tried.degree = 0;
  for (; tried.degree <= std::min(top, pilotDegree_ + patience); ++tried.degree) {
    std::optional<Estimate> pilot;
    const bool enough = hasEnoughData([&] {
      Plan plan = planFit(shape, tried);
      addBlocks(plan, rows, tried);
      pilot = robust(rows, plan, Robust::bisquare, pilotRounds);
    });
    if (!enough || !pilot) break;
    const double cost = markOutliers(*pilot, rows, marked);
    if (!(cost < least)) continue;
    least = cost;
    pilotDegree_ = tried.degree;
    outlying_.swap(marked);
  }
}

void Inliers::read(int column, std::size_t first, std::span<double> out) const {
  table_.read(column, first, out);
  for (std::size_t row = 0; column == shape.yColumn() && row < out.size(); ++row) {
    if (outlying_[first + row] != 0) out[row] = notANumber;
  }
}

}  // namespace polyreg
