#include "fit/short_fit.hpp"

#include "estimators/least_squares.hpp"

namespace polyreg {

bool isPlainPolynomial(const FitOptions& options) {
  return options.interactions != Interactions::distinct && options.terms.empty() && !options.fixedIntercept &&
         options.ridge == 0 && !options.autoRidge && options.robust == Robust::none && options.categories.empty() &&
         options.cycles.empty() && !options.knots && options.through.empty() && options.shape == CurveShape::any &&
         !options.minimax;
}

bool fitShort(Rows& rows, int degree, ShortSeries& series) {
  if (!rows.shape().hasY || !solveShortSeries(rows, degree, series)) return false;
  // With no credit for the size of the fitted values, this errs toward the general solver.
  const double deviation = std::sqrt(series.triangle().explainedFrom(1) / series.rows);
  return !termsCancel({series.coefficients.data(), series.coefficients.data() + series.terms}, true, deviation, 0, 1);
}

Model modelOf(const ShortSeries& series) {
  return accurateModel({}, {.degree = series.terms - 1},
                       [&](Plan&, const FitOptions&) { return leastSquares(summaryOf(series), Weighting::none); });
}

Statistics statisticsOf(const ShortSeries& series) {
  const Triangle factor = series.triangle();
  const double squares = factor.corner() * factor.corner();
  const double freedom = series.rows - series.terms;
  return statisticsOf({.rows = series.rows,
                       .skipped = series.skipped,
                       .parameters = static_cast<double>(series.terms),
                       .freedom = freedom,
                       .residualSquares = squares,
                       .explainedSquares = factor.explainedFrom(1),
                       .noise = std::sqrt(squares / freedom),
                       .constantNorm = std::sqrt(series.rows),
                       .yScale = series.units.yScale});
}

}  // namespace polyreg
