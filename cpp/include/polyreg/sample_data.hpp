#pragma once

#include <cstddef>
#include <cstdint>

#include "polyreg/table.hpp"

namespace polyreg {

enum class SampleCurve : std::uint8_t {
  quadratic,      // 2 − 0.5x + 0.8x²
  wideQuadratic,  // 5 − 0.02x + 0.001x²
  cubic,          // 1 − 2x + 0.5x³
  sine,           // sin 2πx
  runge,          // 1 / (1 + 25x²)
  jump,           // 0 below x = 0, else 1
  flat,           // 0
};

struct SampleOptions {
  SampleCurve curve = SampleCurve::quadratic;
  Range range{-3, 3};
  std::size_t rows = 50;
  double noise = 0.5;  // the standard deviation of normal noise
  std::uint64_t seed = 0;
  bool randomSpacing = false;
};

// Writes x, y and the noiseless y.
void sampleData(const SampleOptions& options, Sink& sink);

}  // namespace polyreg
