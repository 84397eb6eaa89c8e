#include "solver/summary.hpp"

#include "solver/aliasing.hpp"
#include "solver/householder.hpp"
#include "solver/refine.hpp"
#include "solver/short_series.hpp"

namespace polyreg {

Summary summarise(Rows& rows, const Regressors& regressors, Purpose purpose) {
  const Terms& terms = regressors.terms;
  Conditioning conditioning;
  std::vector<int> aliased;
  bool undecided = terms.inputs() > 1 && purpose != Purpose::part;
  // Whether terms are aliased is decided once, on the first factor that is accurate or else the first from QR.
  const auto accept = [&](Attempt& tried) {
    Factor& factor = tried.factors[0];
    for (int j = tried.frame.design.curveSize(); tried.method != Method::moments && j < factor.size(); ++j) {
      if (isFaint(factor, j, faintBlockColumn, constantNorm(tried.frame, rows.census()))) dropTerm(factor, j);
    }
    conditioning = conditioningOf(factor, factor.size());
    const bool accurate = conditioning.number() <= conditionLimit(tried.method, rows.census().used);
    if (!undecided || (tried.method == Method::moments && !accurate)) return accurate;
    undecided = false;
    if (!isClearlyIndependent(tried.frame.basis(), factor, rows.census())) aliased = Witnesses().observe(rows, terms);
    return accurate || !aliased.empty();
  };
  Attempt attempt =
      escalate(rows, regressors, nullptr, accept, {.pilot = true, .wideMoments = purpose != Purpose::part});
  Summary summary{.frame = std::move(attempt.frame),
                  .factor = std::move(attempt.factors[0]),
                  .census = rows.census(),
                  .coefficients = {},
                  .conditioning = conditioning,
                  .growth = attempt.growth,
                  .nodes = std::move(attempt.nodes),
                  .columnwise = terms.inputs() > 1,
                  .aliased = std::move(aliased)};
  if (!summary.aliased.empty()) return summary;
  if (summary.factor.precise()) {
    summary.coefficients = solution(summary.factor, summary.factor.size());
  } else {
    solveAndRefine(summary, attempt.method, attempt.pilot, rows, purpose);
  }
  return summary;
}

Summary summaryOf(const ShortSeries& series) {
  Summary summary;
  Census& census = summary.census;
  census.used = series.rows;
  census.skipped = series.skipped;
  census.x = std::vector<Range>(1);
  census.x[0] = series.domain;
  census.sqrtTotalWeight = std::sqrt(series.rows);
  Terms terms = Terms::upTo(1, series.terms - 1, Interactions::all, ShortSeries::mostTerms);
  std::vector<Axis> axes = chebyshevAxes(terms, census.x);
  summary.frame = {designOf({std::move(terms), std::move(axes)}), series.units.yShift, series.units.yScale};
  summary.factor = Factor(series.terms, false);
  for (int j = 0; j <= series.terms; ++j) std::copy_n(series.triangle().column(j), j + 1, &summary.factor.high()(0, j));
  summary.coefficients = std::vector<Dd>(series.coefficients.data(), series.coefficients.data() + series.terms);
  return summary;
}

}  // namespace polyreg
