// Compiled for speed.

#include "basis/leja.hpp"

#include "numeric/tile.hpp"

namespace polyreg {
namespace {

// Candidates by column, with a running product for each.
class LejaTournament {
 public:
  explicit LejaTournament(int capacity) : tile_(capacity + 4, 3) {}

  void enter(Node candidate) {
    tile_.set(size_, 0, candidate.x);
    tile_.set(size_++, 1, candidate.sqrtWeight);
  }

  // Picks the winners, and leaves them as the only entries.
  std::vector<Node> decide(int count, double scale) {
    std::vector<Node> winners;
    // Entries of weight 0, which cannot win, fill the last two pairs.
    while (size_ % 4 != 0) enter({tile_.at(0, 0), 0});
    std::copy_n(tile_[1], size_ / 2, tile_[2]);
    double best = 0;
    for (int row = 0; row < size_; ++row) best = std::max(best, tile_.at(row, 1));
    while (std::ssize(winners) < count && best > 0) {
      const double* products = reinterpret_cast<const double*>(tile_[2]);
      const int row = static_cast<int>(std::find(products, products + size_, best) - products);
      winners.push_back({tile_.at(row, 0), tile_.at(row, 1)});
      best = multiplyByDistance(winners.back().x * scale, scale, unitScale(best));
    }
    size_ = 0;
    for (const Node& winner : winners) enter(winner);
    return winners;
  }

 private:
  // Returns the largest product. The gain, a power of two, keeps them all from underflowing.
  double multiplyByDistance(double node, double scale, double gain) {
    const Pair* x = tile_[0];
    Pair* products = tile_[2];
    Pair best[2] = {};
    for (int i = 0; i < size_ / 2; i += 2) {
      for (int j = 0; j < 2; ++j) {
        products[i + j] = products[i + j] * gain * magnitude(x[i + j] * scale - node);
        best[j] = greater(best[j], products[i + j]);
      }
    }
    return std::max({best[0][0], best[0][1], best[1][0], best[1][1]});
  }

  Tile<Pair> tile_;
  int size_ = 0;
};

}  // namespace

[[clang::minsize]] std::vector<Node> lejaOrder(std::span<const Node> candidates, int count) {
  LejaTournament tournament(static_cast<int>(candidates.size()));
  double largest = 0;
  for (const Node& candidate : candidates) {
    tournament.enter(candidate);
    largest = std::max(largest, std::abs(candidate.x));
  }
  return tournament.decide(count, unitScale(largest));
}

std::vector<Node> lejaPoints(Rows& rows, int input, int count, std::optional<int> zeros) {
  // Three columns of this many fit the first-level cache.
  constexpr int roundRows = 1024;
  const double scale = unitScale(largestOf(rows.census().x[input]));
  const double sqrtWeightScale = unitScale(rows.census().sqrtTotalWeight);
  LejaTournament tournament(std::min(roundRows, rows.capacity()) + count);
  std::vector<Node> winners;
  rows.forEachPart(roundRows, [&](const RowBlock& block) {
    for (int row = 0; row < block.count; ++row) {
      Node candidate{block.column(input)[row], zeros ? block.sqrtWeights()[row] * sqrtWeightScale : 1};
      for (int k = 0; k < zeros.value_or(0); ++k) candidate.sqrtWeight *= std::abs(candidate.x * scale);
      tournament.enter(candidate);
    }
    winners = tournament.decide(count, scale);
  });
  return winners;
}

[[clang::minsize]] std::vector<Node> spreadPoints(Range range, int count) {
  // A cubic warp crowds the grid toward the ends, as Chebyshev's points are.
  const int last = 2 * count;
  std::vector<Node> grid(last + 1);
  for (int j = 0; j <= last; ++j) {
    const double u = 2.0 * j / last - 1;
    grid[j].x = std::clamp(middleOf(range) + halfWidthOf(range) * (u * (3 - u * u) / 2), range.min, range.max);
  }
  return lejaOrder(grid, count);
}

}  // namespace polyreg
