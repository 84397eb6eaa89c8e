#include "solver/summary.hpp"

#include "solver/householder.hpp"
#include "solver/refine.hpp"

namespace polyreg {

Summary summarise(Rows& rows, const Terms& terms, double fixedIntercept, Purpose purpose) {
  Conditioning conditioning;
  Attempt attempt = escalate(rows, terms, fixedIntercept, nullptr, [&](Attempt& tried) {
    Factor& factor = tried.factors[0];
    const bool keepsAll = purpose == Purpose::part && tried.method == Method::wideQr;
    if (terms.inputs() > 1 && tried.method != Method::moments && !keepsAll) {
      dropAliased(factor, purpose == Purpose::part ? 1e-13 : aliasTolerance, constantNorm(tried.frame, rows.census()));
    }
    conditioning = conditioningOf(factor, factor.size());
    return conditioning.number() <= conditionLimit(tried.method, rows.census().used);
  });
  Summary summary{.frame = std::move(attempt.frame),
                  .factor = std::move(attempt.factors[0]),
                  .census = rows.census(),
                  .coefficients = {},
                  .conditioning = conditioning,
                  .growth = attempt.growth,
                  .landmarks = std::move(attempt.landmarks)};
  if (attempt.method == Method::wideQr) {
    summary.coefficients = solution(summary.factor, terms.size());
  } else {
    solveAndRefine(summary, attempt.method, rows, purpose);
  }
  return summary;
}

}  // namespace polyreg
