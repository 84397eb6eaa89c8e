// Compiled for speed.

#include "descent/feeder.hpp"

#include <numeric>

#include "descent/shuffle.hpp"

namespace polyreg {
namespace {

// About what the last-level cache holds.
constexpr double residentCells = 1e6;

}  // namespace

[[clang::minsize]] Feeder::Feeder(const DescentProblem& problem, const Table& table, DescentPosition& position,
                                  double wanted)
    : problem_(problem),
      table_(table),
      cursor_(position.cursor),
      epoch_(position.epoch),
      visited_(position.visited),
      wanted_(wanted),
      features_(problem.map, static_cast<int>(std::min(wanted, 256.0))),
      width_((problem.size() + 1) / 2),
      resident_(wanted >= 2 * problem.rows && problem.rows * problem.size() <= residentCells),
      indices_(resident_ ? 1024 : features_.rows()),
      inOrder_(features_.rows()),
      inputs_(Eigen::MatrixXd::Zero(features_.rows(), table.shape.inputs)),
      y_(resident_ ? static_cast<int>(problem.rows) + 1 : features_.rows()),
      rows_(Tile<Pair>::zero(2 * width_ * static_cast<int>(y_.size()), 1)) {
  for (std::size_t first = 0; resident_ && first < table.shape.rows; first += inOrder_.size()) {
    std::iota(inOrder_.begin(), inOrder_.end(), static_cast<std::uint32_t>(first));
    expand(std::span(inOrder_).first(std::min(inOrder_.size(), table.shape.rows - first)),
           static_cast<std::ptrdiff_t>(first));
  }
  std::iota(inOrder_.begin(), inOrder_.end(), 0);
}

void Feeder::expand(std::span<const std::uint32_t> rows, std::ptrdiff_t place) {
  for (int input = 0; input < table_.shape.inputs; ++input) table_.gather(input, rows, &inputs_(0, input));
  table_.gather(table_.shape.yColumn(), rows, &y_[place]);
  const RowBlock block{.data = inputs_.data(),
                       .stride = features_.rows(),
                       .inputs = table_.shape.inputs,
                       .count = static_cast<int>(rows.size())};
  copyRows(features_.evaluate(block), 0, reinterpret_cast<double*>(rows_[0] + place * width_), 2 * width_);
}

void Feeder::fetch() {
  count_ = static_cast<int>(std::min(static_cast<double>(indices_.size()), wanted_));
  wanted_ -= count_;
  used_ = 0;
  for (int filled = 0; filled < count_;) {
    const int run = static_cast<int>(std::min<double>(count_ - filled, problem_.rows - visited_));
    cursor_ = Shuffle(problem_.rows, problem_.options.seed, epoch_)
                  .take(static_cast<std::uint32_t>(cursor_), std::span(indices_).subspan(filled, run));
    filled += run;
    visited_ += run;
    if (visited_ < problem_.rows) continue;
    ++epoch_;
    visited_ = cursor_ = 0;
  }
  if (!resident_) expand(std::span(indices_).first(count_), 0);
}

}  // namespace polyreg
