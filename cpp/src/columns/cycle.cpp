// Compiled for speed.

#include "columns/cycle.hpp"

#include <numbers>

namespace polyreg {
namespace {

Pair nearest(Pair a) { return Pair{std::nearbyint(a[0]), std::nearbyint(a[1])}; }

// x/period less its nearest whole number.
[[gnu::noinline]] Pair turnsOf(Pair x, double period) {
  // The scale keeps the exact product within range.
  const double scale = unitScale(period);
  const Pair turns =
      (WidePair(x * scale) - WidePair::product(nearest(x / period), splat(period * scale))).hi / (period * scale);
  return turns - nearest(turns);
}

struct Direction {
  Pair sine;
  Pair cosine;

  Direction turnedBy(const Direction& other) const {
    return {sine * other.cosine + cosine * other.sine, cosine * other.cosine - sine * other.sine};
  }
};

// By Taylor's series at half the angle, which is at most π/2. Unlike the C library's, it is the same on every platform.
[[gnu::noinline]] Direction directionOf(Pair turns) {
  // The first term left out is under 1e-17.
  constexpr int terms = 10;
  const Pair half = turns * std::numbers::pi;
  Direction direction{splat(1.0), splat(1.0)};
#pragma GCC unroll 10
  for (int k = 2 * terms; k > 0; k -= 2) {
    direction.sine = 1 - direction.sine * (half * half * (1.0 / (k * (k + 1))));
    direction.cosine = 1 - direction.cosine * (half * half * (1.0 / (k * (k - 1))));
  }
  direction.sine *= half;
  return direction.turnedBy(direction);
}

}  // namespace

void Cycle::evaluate(const Evaluation<Pair>& request) const {
  const double rate = request.byInput == input ? 2 * std::numbers::pi / period : 0;
  for (int i = 0; i < request.rows.pairs(); ++i) {
    const Direction first = directionOf(turnsOf(loadPair(request.rows.column(input) + 2 * i), period));
    Direction harmonic = first;
    for (int k = 1; k <= harmonics; ++k, harmonic = harmonic.turnedBy(first)) {
      request.out[2 * k - 2][i] = request.byInput < 0 ? harmonic.sine : k * rate * harmonic.cosine;
      request.out[2 * k - 1][i] = request.byInput < 0 ? harmonic.cosine : -k * rate * harmonic.sine;
    }
  }
}

[[clang::minsize]] double Wave::at(double x, int order) const {
  const Pair turns = turnsOf(splat(x), period) * static_cast<double>(harmonic) + order / 4.0;
  const Direction direction = directionOf(turns - nearest(turns));
  return sine * direction.sine[0] + cosine * direction.cosine[0];
}

[[clang::minsize]] std::vector<Wave> Cycle::waves(std::span<const Dd> coefficients) const {
  std::vector<Wave> all(harmonics);
  for (int k = 1; k <= harmonics; ++k) {
    all[k - 1] = {input, period, k, coefficients[2 * k - 2].hi, coefficients[2 * k - 1].hi};
  }
  return all;
}

}  // namespace polyreg
