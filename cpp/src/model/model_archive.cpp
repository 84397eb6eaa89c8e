#include "data/archive.hpp"
#include "model/state.hpp"

namespace polyreg {

static void transfer(Archive& archive, ModelState& model) {
  transfer(archive, model.terms);
  transfer(archive, model.frame);
  const int size = model.frame.basis.size();
  archive.integers(model.slots, -1, size - 1);
  archive.list(model.coefficients);
  transfer(archive, model.factor);
  archive.list(model.domain);
  archive.list(model.landmarks);
  archive.choice(model.precise);
  archive.choice(model.converged);
  archive.choice(model.estimator, Estimator::byHand);
  archive.choice(model.weighting, Weighting::sigma);
  archive.numbers({&model.fittedRange, &model.fittedSize, &model.ridge, &model.rows, &model.skipped, &model.parameters,
                   &model.freedom, &model.residualSquares, &model.explainedSquares, &model.constantNorm,
                   &model.logRootSum, &model.noise, &model.coefficientNoise});
  if (!archive.loading()) return;
  const int inputs = model.terms.inputs();
  archive.require(std::ssize(model.slots) == model.terms.size() && std::ssize(model.coefficients) == size);
  archive.require(model.frame.basis.terms.inputs() == inputs && std::ssize(model.domain) == inputs);
  const bool byHand = model.estimator == Estimator::byHand;
  archive.require(byHand ? std::isnan(model.coefficientNoise) : model.factor.size() == size);
  for (const Range& range : model.domain) archive.require(byHand || isFinite(range));
}

Model Model::load(std::span<const double> saved) { return Model(loadState<ModelState>(saved)); }

std::vector<double> Model::save() const { return saveState(*state_); }

}  // namespace polyreg
