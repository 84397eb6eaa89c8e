#pragma once

#include "descent/problem.hpp"

namespace polyreg {

// Some rows in the shuffled order. Row i's features start at features + order[i] × width, and its y is y[order[i]].
struct Visits {
  const Pair* features;
  const double* y;
  const std::uint32_t* order;
  int count;
};

// Hands out the rows that some steps visit, as features padded with 0 to whole pairs. It reads only those rows,
// unless the steps pass over a small table several times: then it expands every row once.
class Feeder {
 public:
  // Advances the position's cursor by `wanted` rows in all.
  Feeder(const DescentProblem& problem, const Table& table, DescentPosition& position, double wanted);

  // At least one row and at most `most`.
  Visits next(int most) {
    if (used_ == count_) fetch();
    const Visits visits{rows_[0], y_.data(), (resident_ ? indices_ : inOrder_).data() + used_,
                        std::min(most, count_ - used_)};
    used_ += visits.count;
    return visits;
  }

 private:
  void fetch();
  void expand(std::span<const std::uint32_t> rows, std::ptrdiff_t place);

  const DescentProblem& problem_;
  const Table& table_;
  double& cursor_;
  double epoch_;
  double visited_;
  double wanted_;
  FeatureRows features_;
  int width_;
  bool resident_;
  std::vector<std::uint32_t> indices_;
  std::vector<std::uint32_t> inOrder_;
  Eigen::MatrixXd inputs_;
  Eigen::VectorXd y_;
  Tile<Pair> rows_;
  int used_ = 0;
  int count_ = 0;
};

}  // namespace polyreg
