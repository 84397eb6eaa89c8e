#include "polyreg/select.hpp"

#include "basis/term_sets.hpp"
#include "data/fail.hpp"
#include "fit/degree_scores.hpp"
#include "fit/estimators.hpp"

namespace polyreg {
namespace {

// Each fold keeps a factor of terms² numbers, and merging them costs terms³.
constexpr double factorCellLimit = 5e7;
constexpr double defaultTermLimit = 1000;
constexpr int foldLimit = 10'000;

void checkSelection(const Shape& shape, const SelectOptions& selection, const FitOptions& options) {
  checkInputs(shape);
  checkDegree(selection.maxDegree.value_or(0));
  if (!options.exponents.empty()) failInvalid("The degree cannot be chosen when terms fixes it. Leave out one.");
  if (options.robust != Robust::none) {
    failInvalid("The degree cannot be chosen for a robust fit: the outliers would decide the scores. Give a degree.");
  }
  if (options.autoRidge)
    failInvalid("ridge 'auto' cannot be combined with choosing the degree: the two trade off. Fix one of them.");
  const bool heldOut =
      selection.criterion == Criterion::crossValidation || selection.criterion == Criterion::leaveOneOut;
  if (options.ridge > 0 && !heldOut)
    failInvalid("AIC and BIC do not hold under ridge. Use the criterion 'cv' or 'loo'.");
  if ((selection.folds || shape.hasFolds) && selection.criterion != Criterion::crossValidation) {
    failInvalid("folds applies only to the criterion 'cv'.");
  }
  if (selection.folds && *selection.folds < 2) failInvalid("folds must be at least 2.");
}

Folds foldsFor(Rows& rows, const SelectOptions& selection, double used) {
  Folds folds = rows.shape().hasFolds
                    ? Folds(rows, foldLimit)
                    : Folds(selection.folds.value_or(static_cast<int>(std::min(10.0, used))), selection.seed);
  if (folds.count() > used) {
    fail(ErrorCode::notEnoughData, {"folds is ", folds.count(), ", but only ", used, " rows are usable. Use fewer."});
  }
  if (folds.count() > foldLimit) {
    fail(ErrorCode::limitExceeded, {"There are over ", foldLimit, " folds. Use fewer, or the criterion 'loo'."});
  }
  if (folds.count() < 2) failInvalid("folds puts every row in one fold. Give at least two fold numbers.");
  return folds;
}

Ladder ladderFor(const Shape& shape, const SelectOptions& selection, FitOptions options, double trainingRows,
                 int groups) {
  const auto countAt = [&](int degree) { return termCount(shape.inputs, degree, options.interactions); };
  const double termsAllowed =
      std::min(selection.maxDegree ? termLimit : defaultTermLimit, std::sqrt(factorCellLimit / groups));
  const double fixed = options.fixedIntercept ? 1 : 0;
  options.degree = 0;
  for (; options.degree < selection.maxDegree.value_or(10); ++options.degree) {
    const double next = countAt(options.degree + 1);
    const bool tooFewRows = next - fixed > trainingRows && options.ridge == 0;
    const bool tooManyTerms = next > (options.degree == 0 ? termLimit : termsAllowed);
    if (next == countAt(options.degree) || tooFewRows || tooManyTerms) break;
  }
  const TermPlan plan = planTerms(shape, options);
  const Terms free = plan.freeTerms();
  Ladder ladder{subsetOf(free, gradedOrder(free)), {}, plan.fixedIntercept, options.ridge};
  for (int degree = 0; degree <= options.degree; ++degree)
    ladder.sizes.push_back(static_cast<int>(countAt(degree) - fixed));
  return ladder;
}

int chosenDegree(const std::vector<DegreeScore>& scores, Criterion criterion, double tie) {
  const DegreeScore& best = *std::ranges::min_element(scores, {}, &DegreeScore::score);
  const double bar = criterion == Criterion::crossValidation ? std::max(best.score + best.standardError, tie)
                     : criterion == Criterion::leaveOneOut   ? std::max(best.score, tie)
                                                             : best.score;
  for (const DegreeScore& entry : scores) {
    if (entry.score <= bar) return entry.degree;
  }
  return best.degree;
}

}  // namespace

Selection selectDegree(const Table& table, const SelectOptions& selection, const FitOptions& options) {
  checkSelection(table.shape, selection, options);
  Rows rows(table);
  // A large table whose sample is mostly usable has rows enough for any ladder, so it needs no pass to count them.
  const bool plenty = table.shape.rows > 20 * termLimit && rows.preview().used > 0 && !rows.counted();
  const double used = plenty ? static_cast<double>(table.shape.rows) / 4 : rows.census().used;
  if (used < 2)
    fail(ErrorCode::notEnoughData, {"Choosing a degree needs at least 2 usable rows; there are ", used, "."});
  std::optional<Folds> folds;
  if (selection.criterion == Criterion::crossValidation) folds = foldsFor(rows, selection, used);
  const int groups = folds ? folds->count() : 1;
  const Ladder ladder =
      ladderFor(table.shape, selection, options, used - (folds ? std::ceil(used / groups) : 1), groups);
  std::vector<DegreeScore> scores = scoreDegrees(rows, ladder, selection.criterion, folds ? &*folds : nullptr);
  FitOptions chosen = options;
  chosen.degree = chosenDegree(scores, selection.criterion, tieLevel(rows.census()));
  return {chosen.degree, fitRows(rows, chosen), std::move(scores)};
}

}  // namespace polyreg
