#include "solver/split_horner.hpp"

#include "basis/conversion.hpp"

namespace polyreg {
namespace {

// Two leading parts of this many bits still leave their product room to grow.
constexpr int mostBits = 23;
// From this many times y's spread, the shift is within a factor of 2 of any y near the curve, and subtracts exactly.
constexpr double leastExactShift = 1024;

// Adding this and taking it away again rounds a smaller value to a multiple of `grid`.
double rounderFor(double grid) { return 0x3p51 * grid; }

double onGrid(double value, double grid) { return std::nearbyint(value / grid) * grid; }

}  // namespace

SplitHorner::SplitHorner(const Frame& frame, std::span<const Dd> coefficients, double tolerance)
    : yScale_(frame.yScale) {
  const Basis& basis = frame.basis();
  const Axis& axis = basis.axes[0];
  const double growth = std::pow(mostGrowth, 1.0 / axis.degree());
  const double halfWidth = (growth + 1 / growth) / 2 / axis.scale;
  xScale_ = unitScale(halfWidth);
  // A short centre is on the grid of x's leading parts, whichever that is.
  constexpr double centreGrid = 0x1p-4;
  centre_ = onGrid(axis.centre * xScale_, centreGrid);
  const double reach = halfWidth * xScale_ + centreGrid;

  const int terms = static_cast<int>(coefficients.size());
  std::vector<Dd> powers(coefficients.begin(), coefficients.end());
  powers.resize(basis.size());
  powers = convert(express(basis, {basis.terms, {powerAxis(centre_ / xScale_, xScale_, axis.degree())}}), powers,
                   basis.size());
  // x's rest enters through the slope.
  double slope = 0;
  for (int k = terms - 1; k > 0; --k) slope = slope * reach + k * std::abs(powers[k].hi);
  const double xGrid = std::clamp(binade(tolerance / slope), 1.0 / (1 << mostBits), centreGrid);
  xRounder_ = rounderFor(xGrid);
  const double shift = frame.yShift * yScale_;
  yShift_ = std::abs(shift) < leastExactShift ? 0 : shift;
  powers[0] += shift - yShift_;

  // The sum's leading part is a multiple of `grid`, and at most `size`.
  double grid = 0;
  double size = 0;
  for (int k = terms - 1; k >= 0; --k) {
    Stage stage{};
    const double next = size * reach + std::abs(powers[k].hi);
    const bool first = k == terms - 1;
    if (first || next > 0x1p52 * grid * xGrid) {
      grid = std::max(binade(first ? next : size) * xGrid, binade(next) * 0x1p-51 / xGrid);
      stage.rounder = first ? 0 : rounderFor(grid);
      restSize_ += grid / 2 * std::pow(reach, first ? k : k + 1);
    }
    if (!first) grid *= xGrid;
    stage.leading = onGrid(powers[k].hi, grid);
    stage.rest = (powers[k] - stage.leading).hi;
    stages_.push_back(stage);
    size = next;
  }
  restSize_ += slope * xGrid / 2;
}

}  // namespace polyreg
