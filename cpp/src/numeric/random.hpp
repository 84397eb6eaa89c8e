#pragma once

#include <cstdint>

namespace polyreg {

// The SplitMix64 finaliser (Steele, Lea and Flood, 2014).
inline std::uint64_t mixBits(std::uint64_t z) {
  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
  z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
  return z ^ (z >> 31);
}

// Integer arithmetic only, so a seed gives the same numbers everywhere; <random>'s distributions do not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(mixBits(seed)) {}

  std::uint64_t bits() { return mixBits(state_ += 0x9e3779b97f4a7c15); }
  // In [0, 1).
  double uniform() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
  // In [0, bound).
  int below(int bound) { return static_cast<int>((bits() >> 32) * static_cast<std::uint64_t>(bound) >> 32); }

 private:
  std::uint64_t state_;
};

}  // namespace polyreg
