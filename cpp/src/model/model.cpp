#include "polyreg/model.hpp"

#include "data/fail.hpp"
#include "data/rows.hpp"
#include "model/evaluate.hpp"

namespace polyreg {

Model::Model(ModelState state) : state_(std::make_shared<const ModelState>(std::move(state))) {}

const Terms& Model::terms() const { return state_->terms; }
const std::vector<Range>& Model::domain() const { return state_->domain; }
bool Model::converged() const { return state_->converged; }

std::vector<int> Model::aliasedTerms() const {
  std::vector<int> aliased;
  for (int j = 0; state_->estimator != Estimator::byHand && j < terms().size(); ++j) {
    const int slot = state_->slots[j];
    if (slot < 0 ? !terms()[j].empty() : state_->factor.aliased(slot)) aliased.push_back(j);
  }
  return aliased;
}

double Model::predict(double x) const {
  requireInputs(*state_, {});
  if (std::isnan(x)) return x;
  if (std::isinf(x)) failInvalid("x is infinite. Values must be finite; NaN or null marks a missing one.");
  double lanes[2] = {x, x};
  predictBlock(*state_, {.data = lanes, .count = 1}, lanes);
  return lanes[0];
}

void Model::predict(const Table& points, Sink& sink) const {
  requireInputs(*state_, points.shape);
  Rows rows(points);
  Eigen::VectorXd values(rows.capacity());
  rows.forEach([&](const Block& block) {
    predictBlock(*state_, block, values.data());
    writeRows(block, values.data(), 0, sink);
  });
}

void Model::slope(const Table& points, Sink& sink) const {
  requireInputs(*state_, points.shape);
  Rows rows(points);
  Eigen::VectorXd values(rows.capacity());
  rows.forEach([&](const Block& block) {
    for (int input = 0; input < block.inputs; ++input) {
      slopeBlock(*state_, block, input, values.data());
      writeRows(block, values.data(), input, sink);
    }
  });
}

}  // namespace polyreg
