// Compiled for speed.

#include "solver/folds.hpp"

#include <numeric>
#include <utility>

#include "numeric/random.hpp"

namespace polyreg {
namespace {

// Each run of `count` cards is shuffled across the folds, so their sizes differ by at most one.
class Dealer {
 public:
  Dealer(int count, std::uint64_t seed) : random_(seed), deck_(count) { std::iota(deck_.begin(), deck_.end(), 0); }

  // Fisher–Yates, one card at a time.
  void deal(int* folds, int rows) {
    const int count = static_cast<int>(deck_.size());
    int* deck = deck_.data();
    Random random = random_;
    int left = left_;
    for (int row = 0; row < rows; ++row) {
      if (left == 0) left = count;
      const int pick = random.below(left--);
      folds[row] = deck[pick];
      std::swap(deck[pick], deck[left]);
    }
    random_ = random;
    left_ = left;
  }

 private:
  Random random_;
  std::vector<int> deck_;
  int left_ = 0;
};

}  // namespace

[[clang::minsize]] Folds::Folds(int count, std::uint64_t seed, const Levels& levels)
    : count_(count), seed_(seed), levels_(&levels), foldOfLevel_(levels.count()) {
  Dealer(count, seed).deal(foldOfLevel_.data(), levels.count());
}

[[clang::minsize]] Folds::Folds(Rows& rows, int limit) : byColumn_(true) {
  rows.forEach([&](const RowBlock& block) {
    for (int row = 0; row < block.count && std::ssize(ends_) <= limit; ++row) {
      const auto place = std::ranges::lower_bound(ends_, block.folds()[row]);
      if (place == ends_.end() || *place != block.folds()[row]) ends_.insert(place, block.folds()[row]);
    }
  });
  count_ = static_cast<int>(ends_.size());
}

void Folds::place(const RowBlock& block, int* folds) const {
  const double* values = byColumn_ ? block.folds() : block.column(0);
  for (int row = 0; row < block.count; ++row) {
    if (levels_ == nullptr) {
      folds[row] = static_cast<int>(std::ranges::lower_bound(ends_, values[row]) - ends_.begin());
    } else {
      const std::uint64_t key = levelKey(block, row);
      folds[row] = foldOfLevel_.empty() ? Random(key + seed_).below(count_) : foldOfLevel_[levels_->indexOf(key)];
    }
  }
}

void Folds::deal(Rows& rows, Accumulator& accumulator) {
  sizes.assign(count_, 0);
  Dealer dealer(count_, seed_);
  std::vector<int> places(rows.capacity());
  std::vector<int> filled(count_);
  std::vector<RowBlock> parts(count_);
  Eigen::MatrixXd sorted(rows.capacity() + count_ + 1, rows.shape().inputs + 2);
  rows.forEach([&](const RowBlock& block) {
    if (levels_ != nullptr && levels_->tooFewToJoin()) {
      dealer.deal(places.data(), block.count);
    } else {
      place(block, places.data());
    }
    // A counting sort, with each fold starting on a pair.
    std::ranges::fill(filled, 0);
    for (int row = 0; row < block.count; ++row) ++filled[places[row]];
    for (int fold = 0, start = 0; fold < count_; start += 2 * parts[fold++].pairs()) {
      parts[fold] = {.data = sorted.data() + start,
                     .stride = static_cast<int>(sorted.rows()),
                     .inputs = block.inputs,
                     .count = std::exchange(filled[fold], start),
                     .weighted = block.weighted};
    }
    for (int row = 0; row < block.count; ++row) places[row] = filled[places[row]]++;
    if (!block.weighted) sorted.col(block.inputs + 1).setOnes();
    for (int column = 0; column < block.inputs + (block.weighted ? 2 : 1); ++column) {
      const double* from = block.column(column);
      double* to = &sorted(0, column);
      for (int row = 0; row < block.count; ++row) to[places[row]] = from[row];
    }
    for (int fold = 0; fold < count_; ++fold) {
      const RowBlock& part = parts[fold];
      part.pad();
      accumulator.add(fold, part);
      sizes[fold] += part.count;
    }
  });
}

}  // namespace polyreg
