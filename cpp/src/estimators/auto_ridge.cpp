#include "estimators/ridge.hpp"
#include "solver/expected_error.hpp"
#include "solver/leave_one_out.hpp"
#include "solver/penalty.hpp"

namespace polyreg {
namespace {

// λ is Σw times a power of ten in this range: from all but least squares to all but flat.
constexpr int leastPower = -10;
constexpr int greatestPower = 2;
// Each halves the step around the best power, which leaves λ within 4%.
constexpr int refinements = 6;

double bestRidge(Rows& rows, const Summary& summary, const Levels& levels) {
  const Census& census = summary.census;
  const double n = census.used;
  const bool several = rows.shape().inputs > 1;
  const Factor range = several ? Factor() : rangeFactor(summary.frame, rows, levels);
  const auto ridgeAt = [&](double power) {
    return census.sqrtTotalWeight * census.sqrtTotalWeight * std::pow(10.0, power);
  };
  double best = greatestPower;
  double least = infinity;
  // False once no larger λ can win: each estimate is at least the RSS, which only grows with λ.
  const auto tryPower = [&](double power) {
    const Factor factor = penalised(summary.frame, summary.factor, census.x, ridgeAt(power));
    const Candidate candidate{&factor, solution(factor, factor.size())};
    const double squares = residualSquares(summary.factor, candidate.coefficients);
    if (squares > least) return false;
    double error = 0;
    if (!several) {
      // The two end rows would decide a leave-one-out error, and flatten the curve to suit themselves.
      const RidgeTraces traces = ridgeTraces(range, summary.factor, factor);
      error = varianceEstimate(squares, n, traces.parameters, traces.variance);
    } else if (levels.count() > 0) {
      const bool precise = summary.factor.precise() || n <= smallTable;
      error = leaveOneOut(rows, summary.frame, {&candidate, 1}, precise).squares[0];
    } else {
      error = generalisedCrossValidation(squares, n, traceRatio(summary.factor, factor));
    }
    if (error <= least) {
      best = power;
      least = error;
    }
    return true;
  };
  for (int power = leastPower; power <= greatestPower && tryPower(power);) ++power;
  double step = 1;
  for (int round = 0; round < refinements; ++round) {
    const double centre = best;
    step /= 2;
    if (centre > leastPower) tryPower(centre - step);
    if (centre < greatestPower && best == centre) tryPower(centre + step);
  }
  return ridgeAt(best);
}

}  // namespace

double automaticRidge(Rows& rows, const Summary& summary) {
  const Levels levels(rows);
  if (!levels.joins()) return bestRidge(rows, summary, levels);
  Rows means(levels);
  return bestRidge(means, summarise(means, {summary.frame.basis().terms}, Purpose::part), levels);
}

}  // namespace polyreg
