// Compiled for speed.

#include "solver/split_residuals.hpp"

#include <utility>

#include "numeric/room.hpp"
#include "polyreg/error.hpp"

// A WidePair here is a leading part and a rest, which is not below the leading part's last bit as in double-double.

namespace polyreg {
namespace {

// The bits of each leading part, chosen so that a double's 53 hold a product of two with room for the sum.
constexpr int valueBits = 26;
constexpr int inputBits = 23;
// A sum over a tile's 256 rows needs 8 more.
constexpr int residualBits = 19;

// Adding this and taking it away again rounds a value of up to `size` to that many bits: it is 1.5 times the power of
// two whose last bit is the one wanted, so the sum stays in one binade whatever the value's sign.
Pair rounder(double size, int bits) {
  return splat(3 * binade(size) * static_cast<double>(std::uint64_t{1} << (52 - bits)));
}

// Over the steps of a recurrence the rest would grow, unless what it has gained is carried into the leading part.
template <bool Carries = false>
WidePair split(const WidePair& value, Pair rounder) {
  const Pair leading = (Carries ? value.hi + rounder + value.lo : value.hi + rounder) - rounder;
  return {leading, value.hi - leading + value.lo};
}

// The leading part is exact.
WidePair times(const WidePair& a, const WidePair& b) { return {a.hi * b.hi, a.lo * b.hi + (a.hi + a.lo) * b.lo}; }

// factor · current − previous: a step of Chebyshev's recurrence or of Clenshaw's.
WidePair step(const WidePair& factor, const WidePair& current, const WidePair& previous) {
  const WidePair product = times(factor, current);
  return {product.hi - previous.hi, product.lo - previous.lo};
}

void add(WidePair& sum, const WidePair& value) { sum = {sum.hi + value.hi, sum.lo + value.lo}; }

// Fills t and the unweighted residuals of a tile's rows. Returns their weighted sum of squares.
[[gnu::noinline]] double findResiduals(const SeriesUnits& units, std::span<const Dd> coefficients, const RowBlock& part,
                                       WidePair* ts, WidePair* residuals) {
  const int degree = static_cast<int>(coefficients.size()) - 1;
  // Clenshaw's partial sums are Σ cⱼUⱼ₋ₖ(t), and |Uₙ| ≤ n + 1 on [−1, 1].
  double largestSum = 0;
  for (int j = 0; j <= degree; ++j) largestSum += std::abs(coefficients[j].hi) * (j + 1);
  const Pair sumRounder = rounder(largestSum, valueBits);
  // Negated, to join the partial sum that each step subtracts.
  Room<WidePair, degreeLimit + 1> negated;
  for (int j = 0; j <= degree; ++j) negated[j] = -split(splat(coefficients[j]), sumRounder);

  // t = (x − centre) · scale, with the scale's power of two applied first, so that both factors are near 1.
  const double power = binade(units.scale);
  const double centre = units.centre * power;
  const Pair inputRounder = rounder(1, inputBits);
  const WidePair scale = split(splat(units.scale / power), inputRounder);
  const double yScale = units.yScale;
  const double shift = units.yShift * yScale;
  Pair squares{};
  for (int i = 0, pairs = part.pairs(); i < pairs; ++i) {
    const Pair x = loadPair(part.column(0) + 2 * i) * power;
    const WidePair t = ts[i] = split(times(scale, split(difference<WidePair>(x, centre), inputRounder)), inputRounder);
    const WidePair twiceT = scaled(t, 2);
    WidePair current = -negated[degree];
    WidePair previous{};
    for (int k = degree - 1; k > 0; --k) {
      add(previous, negated[k]);
      previous = std::exchange(current, split<true>(step(twiceT, current, previous), sumRounder));
    }
    if (degree > 0) {
      add(previous, negated[0]);
      current = step(t, current, previous);
    }
    residuals[i] = difference<WidePair>(loadPair(part.y() + 2 * i) * yScale, shift) - current;
    const Pair weighted = residuals[i].hi * (loadPair(part.sqrtWeights() + 2 * i) * units.sqrtWeightScale);
    squares += weighted * weighted;
  }
  return total(squares);
}

// sums[k] += Σ Tₖ · residual.
[[gnu::noinline]] void addProducts(const WidePair* ts, const WidePair* residuals, int pairs, std::span<Dd> sums) {
  const int degree = static_cast<int>(sums.size()) - 1;
  Pair largest{};
  for (int i = 0; i < pairs; ++i) largest = greater(largest, magnitude(residuals[i].hi));
  const Pair residualRounder = rounder(std::max(largest[0], largest[1]), residualBits);
  const Pair valueRounder = rounder(1, valueBits);
  Room<WidePair, degreeLimit + 2> products;
  for (int k = 0; k <= degree + 1; ++k) products[k] = {};
  for (int i = 0; i < pairs; ++i) {
    const WidePair residual = split(residuals[i], residualRounder);
    const WidePair twiceT = scaled(ts[i], 2);
    WidePair current = ts[i];
    WidePair previous = splat(1.0);
    add(products[0], residual);
    add(products[1], times(residual, current));
    for (int k = 2; k <= degree; ++k) {
      previous = std::exchange(current, split<true>(step(twiceT, current, previous), valueRounder));
      add(products[k], times(residual, current));
    }
  }
  // The leading parts of the two lanes still add exactly.
  for (int k = 0; k <= degree; ++k) sums[k] += Dd(total(products[k].hi), total(products[k].lo));
}

}  // namespace

void addSplitSums(const SeriesUnits& units, std::span<const Dd> coefficients, const RowBlock& block, Dd* sums) {
  Room<WidePair, mostTileRows / 2> ts;
  Room<WidePair, mostTileRows / 2> residuals;
  for (int begin = 0; begin < block.count; begin += mostTileRows) {
    const RowBlock part = block.part(begin, mostTileRows);
    sums[coefficients.size()] += findResiduals(units, coefficients, part, ts.data(), residuals.data());
    if (part.needsWeighing()) weigh(units.sqrtWeightScale, part, residuals.data());
    if (part.weighted) weigh(units.sqrtWeightScale, part, residuals.data());
    addProducts(ts.data(), residuals.data(), part.pairs(), {sums, coefficients.size()});
  }
}

}  // namespace polyreg
