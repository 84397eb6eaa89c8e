// Compiled for speed.
#include "data/quantiles.hpp"

#include "numeric/locator.hpp"

namespace polyreg {
namespace {

constexpr double mostBins = 8192;

struct Bin {
  Range range;
  double count = 0;
};

// The value of this rank among those in the range. It is found once the range is a point.
struct Wanted {
  Range range;
  double rank = 0;
};

// Spreads the values of each range over `each` even bins. The locator's edges are the ranges' lower ends.
[[gnu::noinline]] void fillBins(const double* x, int count, const int* places, const Range* ranges, int each,
                                Bin* bins) {
  const double last = each - 1;
  for (int row = 0; row < count; ++row) {
    const double value = x[row];
    const Range range = ranges[places[row]];
    if (value > range.max) continue;
    Bin& bin = bins[(places[row] - 1) * each + static_cast<int>((value - range.min) / (range.max - range.min) * last)];
    const Pair ends = lesser(Pair{bin.range.min, -bin.range.max}, Pair{value, -value});
    bin = {{ends[0], -ends[1]}, bin.count + 1};
  }
}

// Narrows each range to one of its bins. False if all are points already.
[[clang::minsize]] bool narrow(Rows& rows, int input, std::span<Wanted> wanted) {
  std::vector<double> edges;
  std::vector<Range> ranges(1);  // nothing is wanted below the first edge
  for (const auto& [range, rank] : wanted) {
    if (range.min == range.max || range.min <= ranges.back().max) continue;
    edges.push_back(range.min);
    ranges.push_back(range);
  }
  if (edges.empty()) return false;
  const Locator locator(edges);
  const int each = 4 + static_cast<int>(std::min(mostBins, rows.census().used) / static_cast<double>(edges.size()));
  std::vector<Bin> bins(edges.size() * each);
  std::vector<int> places(rows.capacity());
  rows.forEach([&](const RowBlock& block) {
    if (edges.size() == 1 && ranges[1].min == rows.census().x[input].min) {
      std::ranges::fill(places, 1);
    } else {
      locator.locate(block.column(input), block.count, places.data());
    }
    fillBins(block.column(input), block.count, places.data(), ranges.data(), each, bins.data());
  });
  for (auto& [range, rank] : wanted) {
    if (range.min == range.max) continue;
    const Bin* bin = &bins[static_cast<std::size_t>(locator.locate(range.min) - 1) * each];
    for (; rank >= bin->count; ++bin) rank -= bin->count;
    range = {rank + 1 == bin->count ? bin->range.max : bin->range.min, rank == 0 ? bin->range.min : bin->range.max};
  }
  return true;
}

}  // namespace

[[clang::minsize]] bool insertDistinct(std::vector<double>& values, double value) {
  const auto place = std::ranges::lower_bound(values, value);
  if (place != values.end() && *place == value) return false;
  values.insert(place, value);
  return true;
}

[[clang::minsize]] std::vector<double> valuesAtRanks(Rows& rows, int input, std::span<const double> positions) {
  std::vector<Wanted> wanted(2 * positions.size());
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    wanted[i] = {rows.census().x[input], i % 2 == 0 ? std::floor(positions[i / 2]) : std::ceil(positions[i / 2])};
  }
  while (narrow(rows, input, wanted)) {
  }
  std::vector<double> values(positions.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    const double below = wanted[2 * i].range.min;
    values[i] = below + (positions[i] - std::floor(positions[i])) * (wanted[2 * i + 1].range.min - below);
  }
  return values;
}

std::vector<double> distinctBetween(Rows& rows, int input, std::span<const double> edges, int most) {
  const Locator locator(edges);
  std::vector<double> values;
  std::vector<int> counts(edges.size() + 1);
  std::vector<int> places(rows.capacity());
  rows.forEach([&](const RowBlock& block) {
    if (values.size() == counts.size() * most) return;
    const double* x = block.column(input);
    locator.locate(x, block.count, places.data());
    for (int row = 0, end = block.count; row < end; ++row) {
      int& count = counts[places[row]];
      if (count < most && insertDistinct(values, x[row])) ++count;
    }
  });
  return values;
}

}  // namespace polyreg
