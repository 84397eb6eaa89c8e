#include "model/statistics.hpp"

#include <numbers>

#include "basis/term_sets.hpp"
#include "model/state.hpp"
#include "numeric/distributions.hpp"

namespace polyreg {
namespace {

double constantCount(const ModelState& model) { return model.curve.frame.design.hasConstant() ? 1 : 0; }

}  // namespace

double deviance(double rows, double logResidualNorm, double logSqrtWeightSum) {
  return rows * (std::log(2 * std::numbers::pi / rows) + 1 + 2 * logResidualNorm) - 2 * logSqrtWeightSum;
}

Statistics statisticsOf(const Totals& fit) {
  const double norm = std::sqrt(fit.residualSquares) / fit.yScale / fit.sqrtWeightScale;
  const double total = fit.explainedSquares + fit.residualSquares;
  const double slopes = fit.parameters - (fit.hasConstant ? 1 : 0);
  const double freedom = fit.freedom > 0 ? fit.freedom : notANumber;
  const double logNorm = std::isnormal(norm)
                             ? std::log(norm)
                             : std::log(fit.residualSquares) / 2 - std::log(fit.yScale) - std::log(fit.sqrtWeightScale);
  const double fitDeviance = fit.hasLikelihood ? deviance(fit.rows, logNorm, fit.logSqrtWeightSum) : notANumber;
  return {.n = fit.rows,
          .skipped = fit.skipped,
          .degreesOfFreedom = fit.freedom,
          .effectiveParameters = fit.parameters,
          .rss = norm * norm,
          .rSquared = fit.explainedSquares / total,
          .adjustedRSquared = (fit.explainedSquares - fit.residualSquares * slopes / freedom) / total,
          .rmse = std::sqrt(fit.residualSquares) / fit.constantNorm / fit.yScale,
          .residualStandardError = fit.noise / fit.yScale / fit.sqrtWeightScale,
          .aic = fitDeviance + 2 * (fit.parameters + 1),
          .bic = fitDeviance + std::log(fit.rows) * (fit.parameters + 1),
          .fStatistic = fit.hasLikelihood && slopes > 0 && !fit.isRestricted
                            ? fit.explainedSquares / slopes / (fit.residualSquares / freedom)
                            : notANumber,
          .chiSquared = fit.hasSigma ? norm * norm : notANumber,
          .ridge = fit.ridge};
}

Statistics Model::statistics() const {
  const Sample& sample = state_->sample;
  const Inference& inference = state_->inference;
  const Frame& frame = state_->curve.frame;
  return statisticsOf({.rows = sample.rows,
                       .skipped = sample.skipped,
                       .parameters = inference.parameters,
                       .freedom = inference.freedom,
                       .residualSquares = inference.residualSquares,
                       .explainedSquares = inference.explainedSquares,
                       .noise = inference.noise,
                       .constantNorm = sample.constantNorm,
                       .yScale = frame.yScale,
                       .sqrtWeightScale = frame.sqrtWeightScale,
                       .logSqrtWeightSum = sample.logSqrtWeightSum,
                       .ridge = inference.ridge,
                       .hasConstant = frame.design.hasConstant(),
                       .hasLikelihood = inference.hasLikelihood,
                       .isRestricted = inference.isRestricted(),
                       .hasSigma = sample.weighting == Weighting::sigma});
}

double Model::fPValue() const {
  return fisherTail(statistics().fStatistic, state_->inference.parameters - constantCount(*state_),
                    state_->inference.freedom);
}

double Model::chiSquaredPValue() const {
  const Inference& inference = state_->inference;
  return inference.hasLikelihood ? chiSquaredTail(statistics().chiSquared, inference.freedom) : notANumber;
}

}  // namespace polyreg
