#include "model/statistics.hpp"

#include <numbers>

#include "basis/term_sets.hpp"
#include "model/state.hpp"
#include "numeric/distributions.hpp"

namespace polyreg {
namespace {

double constantCount(const ModelState& model) { return hasConstant(model.frame.basis.terms) ? 1 : 0; }

}  // namespace

double deviance(double rows, double logResidualNorm, double logRootSum) {
  return rows * (std::log(2 * std::numbers::pi / rows) + 1 + 2 * logResidualNorm) - 2 * logRootSum;
}

double akaike(double deviance, double parameters) { return deviance + 2 * (parameters + 1); }

double schwarz(double deviance, double parameters, double rows) { return deviance + std::log(rows) * (parameters + 1); }

Statistics Model::statistics() const {
  const ModelState& model = *state_;
  const double norm = model.unscaled(std::sqrt(model.residualSquares));
  const double total = model.explainedSquares + model.residualSquares;
  const double slopes = model.parameters - constantCount(model);
  const double freedom = model.freedom > 0 ? model.freedom : notANumber;
  const bool classical = model.estimator == Estimator::leastSquares;
  const double logNorm = std::isnormal(norm) ? std::log(norm)
                                             : std::log(model.residualSquares) / 2 - std::log(model.frame.yScale) -
                                                   std::log(model.frame.rootScale);
  const double fitDeviance = classical ? deviance(model.rows, logNorm, model.logRootSum) : notANumber;
  return {.n = model.rows,
          .skipped = model.skipped,
          .degreesOfFreedom = model.freedom,
          .effectiveParameters = model.parameters,
          .rss = norm * norm,
          .rSquared = model.explainedSquares / total,
          .adjustedRSquared = (model.explainedSquares - model.residualSquares * slopes / freedom) / total,
          .rmse = std::sqrt(model.residualSquares) / model.constantNorm / model.frame.yScale,
          .residualStandardError = model.unscaled(model.noise),
          .aic = akaike(fitDeviance, model.parameters),
          .bic = schwarz(fitDeviance, model.parameters, model.rows),
          .fStatistic = classical && slopes > 0 ? model.explainedSquares / slopes / (model.residualSquares / freedom)
                                                : notANumber,
          .chiSquared = model.weighting == Weighting::sigma ? norm * norm : notANumber,
          .ridge = model.ridge};
}

double Model::fPValue() const {
  return fisherTail(statistics().fStatistic, state_->parameters - constantCount(*state_), state_->freedom);
}

}  // namespace polyreg
