#pragma once

#include "data/rows.hpp"
#include "solver/accumulator.hpp"

namespace polyreg {

// Deals rows into folds, the same way at every pass, in memory that does not grow with the rows.
class Folds {
 public:
  // Each run of `count` rows is shuffled across the folds, so their sizes differ by at most one.
  Folds(int count, std::uint64_t seed) : count_(count), seed_(seed) {}
  // By the table's fold column. Stops counting labels past `limit`.
  Folds(Rows& rows, int limit);

  int count() const { return count_; }

  // Makes a pass, adding each row to its fold's group.
  void deal(Rows& rows, const Frame& frame, Accumulator& accumulator);

  // From the last pass: the rows, and the scaled sum of weights, of each fold.
  std::vector<double> sizes;
  std::vector<double> weights;

 private:
  int count_ = 0;
  std::uint64_t seed_ = 0;
  std::vector<double> labels_;
};

}  // namespace polyreg
