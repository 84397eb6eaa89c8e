// Compiled for speed.
#include "numeric/locator.hpp"

#include "numeric/lanes.hpp"

namespace polyreg {
namespace {

constexpr int cellsPerEdge = 64;

using Halves = std::int64_t __attribute__((vector_size(16)));

// Rounds to whole numbers from 0 to `last`, which adding 2⁵² leaves in the low bits. NaN gives 0.
Halves cellsOf(Pair positions, double last) {
  return std::bit_cast<Halves>(lesser(greater(splat(0.0), positions), splat(last)) + 0x1p52);
}

}  // namespace

[[clang::minsize]] Locator::Locator(std::span<const double> edges)
    : edges_(edges.begin(), edges.end()), before_(edges.size() * cellsPerEdge + 2) {
  if (edges.empty()) return;
  const double last = static_cast<double>(before_.size() - 2);
  origin_ = edges.front();
  scale_ = last / (edges.back() - origin_);
  for (const double edge : edges) ++before_[static_cast<int>(cellsOf(splat(edge - origin_) * scale_, last)[0]) + 1];
  for (std::size_t cell = 1; cell < before_.size(); ++cell) before_[cell] += before_[cell - 1];
}

[[gnu::noinline]] void Locator::locate(const double* values, int count, int* places) const {
  const double* edges = edges_.data();
  const int* before = before_.data();
  const double last = static_cast<double>(before_.size() - 2);
  const Pair origin = splat(origin_);
  const Pair scale = splat(scale_);
  const auto search = [&](int cell, double value) {
    int low = before[cell];
    for (int high = before[cell + 1]; low < high;) {
      const int middle = (low + high) >> 1;
      const bool above = edges[middle] <= value;
      low = above ? middle + 1 : low;
      high = above ? high : middle;
    }
    return low;
  };
  for (int i = 0; i < count; i += 2) {
    const Pair pair = loadPair(values + i);
    const Halves cells = cellsOf((pair - origin) * scale, last);
    places[i] = search(static_cast<int>(cells[0]), pair[0]);
    places[i + 1] = search(static_cast<int>(cells[1]), pair[1]);
  }
}

[[clang::minsize]] int Locator::locate(double value) const {
  const double values[2] = {value, value};
  int places[2];
  locate(values, 2, places);
  return places[0];
}

}  // namespace polyreg
