// Compiled for speed.
#include "columns/spline.hpp"
#include "polyreg/error.hpp"

namespace polyreg {
namespace {

// (x − centre) · scale at two rows, each on its own piece.
template <class V>
V mapped(Pair x, Pair centre, Pair scale) {
  if constexpr (isWide<V>) {
    const Pair unit{unitScale(scale[0]), unitScale(scale[1])};  // as in Axis::map
    return V::sum(x / unit, -centre / unit) * V(scale * unit);
  } else {
    return (x - centre) * scale;
  }
}

template <class V>
V paired(const Dd& first, const Dd& second) {
  if constexpr (isWide<V>) {
    return {Pair{first.hi, second.hi}, Pair{first.lo, second.lo}};
  } else {
    return Pair{first.hi, second.hi};
  }
}

}  // namespace

template <class V>
void Spline::fillColumns(const Evaluation<V>& request) const {
  const int pairs = request.rows.pairs();
  for (int j = 0; j < size(); ++j) std::fill_n(request.out[j], pairs, V{});
  const bool slopes = request.byInput >= 0;
  if (slopes && request.byInput != input_) return;
  const double* x = request.rows.column(input_);
  int places[mostTileRows];
  locator_.locate(x, 2 * pairs, places);
  for (int row = 0; row < 2 * pairs; ++row) {
    const Local& local = locals_[places[row]];
    const V t = mapped<V>(splat(x[row]), splat(local.centre), splat(local.scale));
    // Each is 0 in the other row's lane.
    V powers[splineDegreeLimit + 1];
    V power(row % 2 == 0 ? Pair{1, 0} : Pair{0, 1});
    if (slopes) {
      powers[0] = V{};
      power *= V(splat(local.scale));
    }
    for (int k = slopes ? 1 : 0; k <= degree_; ++k, power *= t) powers[k] = slopes ? power * V(splat(k * 1.0)) : power;
    for (const auto& [column, k, value] : local.columns)
      request.out[column][row / 2] += powers[k] * paired<V>(value, value);
  }
}

void Spline::evaluate(const Evaluation<Pair>& request) const { fillColumns(request); }
[[clang::minsize]] void Spline::evaluate(const Evaluation<WidePair>& request) const { fillColumns(request); }

template <class V>
void Spline::addSum(const Evaluation<V>& request, std::span<const Dd> coefficients, std::vector<Dd>& memo) const {
  const bool slopes = request.byInput >= 0;
  if (slopes && request.byInput != input_) return;
  const int degree = degree_;
  // A piece's polynomial, then a mark that it has been found.
  const std::ptrdiff_t stride = degree + 2;
  if (memo.empty()) memo = std::vector<Dd>(locals_.size() * stride);
  const int pairs = request.rows.pairs();
  const double* x = request.rows.column(input_);
  int places[mostTileRows];
  locator_.locate(x, 2 * pairs, places);
  for (int row = 0; row < 2 * pairs; ++row) {
    Dd* polynomial = &memo[places[row] * stride];
    if (polynomial[degree + 1].hi == 0) findPolynomial(places[row], coefficients, slopes, polynomial);
  }
  V* out = request.out[0];
  for (int i = 0; i < pairs; ++i) {
    const Local& a = locals_[places[2 * i]];
    const Local& b = locals_[places[2 * i + 1]];
    const Dd* first = &memo[places[2 * i] * stride];
    const Dd* second = &memo[places[2 * i + 1] * stride];
    const V t = mapped<V>(loadPair(x + 2 * i), Pair{a.centre, b.centre}, Pair{a.scale, b.scale});
    V sum = paired<V>(first[degree], second[degree]);
    for (int k = degree - 1; k >= 0; --k) sum = sum * t + paired<V>(first[k], second[k]);
    out[i] += sum;
  }
}

template void Spline::addSum(const Evaluation<Pair>&, std::span<const Dd>, std::vector<Dd>&) const;
template void Spline::addSum(const Evaluation<WidePair>&, std::span<const Dd>, std::vector<Dd>&) const;

[[gnu::noinline]] void Spline::findPolynomial(int piece, std::span<const Dd> coefficients, bool slope, Dd* out) const {
  const Local& local = locals_[piece];
  const std::vector<Dd> powers = convert(local.columns, coefficients, degree_ + 2);
  for (int k = 0; k <= degree_; ++k) out[k] = slope ? powers[k + 1] * (k + 1) * local.scale : powers[k];
  out[degree_ + 1] = 1;
}

}  // namespace polyreg
