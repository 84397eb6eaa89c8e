#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <limits>
#include <type_traits>

#include "numeric/double_double.hpp"

// Kernels are written once over a lane type V that holds two rows: Pair in doubles, WidePair in double-double.

namespace polyreg {

using Pair = double __attribute__((vector_size(16)));
using WidePair = DoubleDouble<Pair>;

template <class V>
inline constexpr bool isWide = std::is_same_v<V, WidePair>;
template <class V>
using ScalarOf = std::conditional_t<isWide<V>, Dd, double>;

// The relative error of one operation. Double-double has 106 bits, of which its quick sums and products lose two.
inline constexpr double roundoff = 0x1p-53;
inline constexpr double wideRoundoff = 0x1p-104;
inline constexpr int exponentBias = 1023;
inline constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
inline constexpr double infinity = std::numeric_limits<double>::infinity();

inline Pair loadPair(const double* from) {
  Pair pair;
  std::memcpy(&pair, from, sizeof pair);
  return pair;
}
inline void storePair(double* to, Pair pair) { std::memcpy(to, &pair, sizeof pair); }

inline Pair splat(double a) { return Pair{a, a}; }
inline WidePair splat(const Dd& a) { return {splat(a.hi), splat(a.lo)}; }

inline double total(Pair a) { return a[0] + a[1]; }
inline Dd total(const WidePair& a) { return Dd(a.hi[0], a.lo[0]) + Dd(a.hi[1], a.lo[1]); }

inline Pair lesser(Pair a, Pair b) { return b < a ? b : a; }
inline Pair greater(Pair a, Pair b) { return a < b ? b : a; }
inline Pair magnitude(Pair a) { return Pair{std::abs(a[0]), std::abs(a[1])}; }

// The nearest doubles.
inline double high(double a) { return a; }
inline Pair high(Pair a) { return a; }
template <class T>
T high(const DoubleDouble<T>& a) {
  return a.hi;
}

template <class V>
ScalarOf<V> scalarFor(const Dd& a) {
  if constexpr (isWide<V>) {
    return a;
  } else {
    return a.hi;
  }
}

// a − b, exact in double-double.
template <class V>
V difference(Pair a, double b) {
  if constexpr (isWide<V>) {
    return V::sum(a, splat(-b));
  } else {
    return a - b;
  }
}

// a × factor: exact if the factor is a power of two, and otherwise only as good as a double.
inline double scaled(double a, double factor) { return a * factor; }
inline Pair scaled(Pair a, double factor) { return a * factor; }
template <class T>
DoubleDouble<T> scaled(const DoubleDouble<T>& a, double factor) {
  return {a.hi * factor, a.lo * factor};
}

// The power of two at or below `size`, or 1 for 0.
inline double binade(double size) {
  // Keeps it and its inverse normal numbers, with room for a small factor.
  constexpr int mostExponent = 1000;
  if (size == 0) return 1;
  const auto exponent = static_cast<int>(std::bit_cast<std::uint64_t>(size) >> 52 & 0x7ff);
  const int clamped = std::clamp(exponent, exponentBias - mostExponent, exponentBias + mostExponent);
  return std::bit_cast<double>(static_cast<std::uint64_t>(clamped) << 52);
}

// Its inverse, which brings `size` into [1, 2). Multiplying by either is exact.
inline double unitScale(double size) {
  constexpr std::uint64_t twiceBias = std::uint64_t{2 * exponentBias} << 52;
  return std::bit_cast<double>(twiceBias - std::bit_cast<std::uint64_t>(binade(size)));
}

// Calls `body` with a value of the lane type that `precise` picks.
template <class Body>
decltype(auto) withLanes(bool precise, const Body& body) {
  return precise ? body(WidePair{}) : body(Pair{});
}

}  // namespace polyreg
