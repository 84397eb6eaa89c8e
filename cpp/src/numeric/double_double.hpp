#pragma once

#include <cmath>

namespace polyreg {

// The unevaluated sum hi + lo: about 32 digits from plain doubles, or from SIMD pairs of them (Dekker, 1971).
// Errors are relative to the operands. It needs strict IEEE arithmetic, with no fused multiply-add.
template <class T>
struct DoubleDouble {
  T hi{};
  T lo{};

  DoubleDouble() = default;
  DoubleDouble(T high, T low = T{}) : hi(high), lo(low) {}

  static DoubleDouble sum(T a, T b) {
    const T s = a + b;
    const T fromB = s - a;
    return {s, (a - (s - fromB)) + (b - fromB)};
  }

  // Exact below about 1e300, by splitting each factor into halves of 26 bits.
  static DoubleDouble product(T a, T b) {
    const T aHigh = upperHalf(a);
    const T bHigh = upperHalf(b);
    const T aLow = a - aHigh;
    const T bLow = b - bHigh;
    const T p = a * b;
    return {p, ((aHigh * bHigh - p) + aHigh * bLow + aLow * bHigh) + aLow * bLow};
  }

  friend DoubleDouble operator-(const DoubleDouble& a) { return {-a.hi, -a.lo}; }

  friend DoubleDouble operator+(const DoubleDouble& a, const DoubleDouble& b) {
    const DoubleDouble s = sum(a.hi, b.hi);
    return normalised(s.hi, s.lo + (a.lo + b.lo));
  }

  friend DoubleDouble operator-(const DoubleDouble& a, const DoubleDouble& b) { return a + -b; }

  friend DoubleDouble operator*(const DoubleDouble& a, const DoubleDouble& b) {
    const DoubleDouble p = product(a.hi, b.hi);
    return normalised(p.hi, p.lo + (a.hi * b.lo + a.lo * b.hi));
  }

  friend DoubleDouble operator/(const DoubleDouble& a, const DoubleDouble& b) {
    const T quotient = a.hi / b.hi;
    return normalised(quotient, (a - b * quotient).hi / b.hi);
  }

  // this += a·b, for long sums: `hi` waits on one addition alone. Call `settled` on the total.
  void addProduct(const DoubleDouble& a, const DoubleDouble& b) {
    const DoubleDouble p = product(a.hi, b.hi);
    const DoubleDouble s = sum(hi, p.hi);
    hi = s.hi;
    lo += s.lo + (p.lo + (a.hi * b.lo + a.lo * b.hi));
  }
  DoubleDouble settled() const { return sum(hi, lo); }

  DoubleDouble& operator+=(const DoubleDouble& b) { return *this = *this + b; }
  DoubleDouble& operator-=(const DoubleDouble& b) { return *this = *this - b; }
  DoubleDouble& operator*=(const DoubleDouble& b) { return *this = *this * b; }

 private:
  static T upperHalf(T a) {
    const T spread = a * 134217729.0;  // 2²⁷ + 1
    return spread - (spread - a);
  }

  static DoubleDouble normalised(T large, T small) {
    const T s = large + small;
    return {s, small - (s - large)};
  }
};

using Dd = DoubleDouble<double>;

inline double squareRoot(double a) { return std::sqrt(a); }

inline Dd squareRoot(const Dd& a) {
  if (a.hi <= 0) return 0;
  const double root = std::sqrt(a.hi);
  return Dd::sum(root, (a - Dd::product(root, root)).hi / (2 * root));
}

}  // namespace polyreg
