#include "numeric/median.hpp"

#include <algorithm>
#include <vector>

#include "numeric/lanes.hpp"

namespace polyreg {

double medianMagnitude(std::span<const double> values, double guess, double slack) {
  const double low = std::isinf(slack) ? 0 : guess - slack;
  const double high = guess + slack;
  std::vector<double> near;
  std::size_t below = 0;
  for (const double value : values) {
    const double size = std::abs(value);
    below += size < low ? 1 : 0;
    // One rarely taken branch, where two would each be a coin toss.
    if (std::min(size - low, high - size) >= 0) near.push_back(size);
  }
  const std::size_t upper = values.size() / 2;
  const std::size_t lower = (values.size() - 1) / 2;
  if (lower < below || upper >= below + near.size()) {
    return std::isinf(slack) ? infinity : medianMagnitude(values, 0, infinity);
  }
  const auto middle = near.begin() + static_cast<std::ptrdiff_t>(upper - below);
  std::nth_element(near.begin(), middle, near.end());
  return lower == upper ? *middle : *middle / 2 + *std::max_element(near.begin(), middle) / 2;
}

}  // namespace polyreg
