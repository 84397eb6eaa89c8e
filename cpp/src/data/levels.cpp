// Compiled for speed.

#include "data/levels.hpp"

#include "numeric/random.hpp"
#include "polyreg/terms.hpp"

namespace polyreg {

std::uint64_t levelKey(const RowBlock& block, int row) {
  std::uint64_t key = 0;
  // Adding 0 turns −0 into 0.
  for (int input = 0; input < block.inputs; ++input)
    key = mixBits(key + std::bit_cast<std::uint64_t>(block.column(input)[row] + 0.0));
  return key;
}

[[clang::minsize]] Levels::Levels(Rows& rows, int limit) {
  const Census guess = rows.preview();
  sqrtWeightScale_ = unitScale(guess.sqrtTotalWeight);
  yScale_ = unitScale(largestOf(guess.y));
  double squares = 0;
  rows.forEach([&](const RowBlock& block) { squares += add(block, limit); });
  if (count() > limit) levels_.clear();

  // A heap sort is the least code to download.
  const auto before = [&](const Level& a, const Level& b) {
    return xs_[a.start] == xs_[b.start] ? a.key < b.key : xs_[a.start] < xs_[b.start];
  };
  std::ranges::make_heap(levels_, before);
  std::ranges::sort_heap(levels_, before);
  index_ = KeyIndex(count());
  for (int level = 0; level < count(); ++level) index_.add(levels_[level].key, level);

  shape = {.rows = levels_.size(), .inputs = rows.shape().inputs, .weighting = Weighting::sigma};
  pureError_ = std::sqrt(squares) / (rows.census().sqrtTotalWeight * sqrtWeightScale_) / yScale_;
  repeats_ = count() > 0 && count() < rows.census().used;
  tooFewToJoin_ = repeats_ && count() <= termCount(shape.inputs, 2);
}

// Welford's update. Returns what the block adds to the squares about the means.
double Levels::add(const RowBlock& block, int limit) {
  double squares = 0;
  for (int row = 0; row < block.count && count() <= limit; ++row) {
    const std::uint64_t key = levelKey(block, row);
    int found = index_.find(key);
    if (found < 0) {
      index_.add(key, found = count());
      levels_.push_back({key, xs_.size()});
      for (int input = 0; input < block.inputs; ++input) xs_.push_back(block.column(input)[row]);
    }
    Level& level = levels_[found];
    const double sqrtWeight = block.sqrtWeights()[row] * sqrtWeightScale_;
    const double weight = std::max(sqrtWeight * sqrtWeight, std::numeric_limits<double>::min());
    const double gap = block.y()[row] * yScale_ - level.mean;
    const double share = weight / (level.weight + weight);
    squares += level.weight * share * gap * gap;
    level.mean += share * gap;
    level.weight += weight;
  }
  return squares;
}

[[clang::minsize]] void Levels::read(int column, std::size_t first, std::span<double> out) const {
  for (int level = static_cast<int>(first); double& value : out) {
    value = column < shape.inputs       ? x(level, column)
            : column == shape.yColumn() ? levels_[level].mean / yScale_
                                        : sigma(level);
    ++level;
  }
}

}  // namespace polyreg
