#pragma once

#include <span>

// The arithmetic in doubles on a triangular factor, wherever that is stored.

namespace polyreg {

// The upper triangle of a square of size + 1 columns: R, then z = Qᵀy, with the residual norm in the corner.
struct Triangle {
  double* data;
  int size;

  double* column(int j) const { return data + std::ptrdiff_t{j} * (size + 1); }
  double* z() const { return column(size); }
  double& corner() const { return z()[size]; }

  // Σ of the squares of z from row `first`: the sum of squares that the terms from there explain.
  double explainedFrom(int first) const;
  // The same with the corner: the RSS of the fit on the terms before `first`.
  double squaresFrom(int first) const { return explainedFrom(first) + corner() * corner(); }
};

// Turns the upper triangle of [Φ y]ᵀ[Φ y] into the factor of [Φ y]. False if it is not definite.
bool cholesky(Triangle gram);

// v ← R⁻¹v and v ← R⁻ᵀv, on as many leading terms as v has. A zero on the diagonal gives 0.
void solveUpper(Triangle factor, std::span<double> v);
void solveLower(Triangle factor, std::span<double> v);

struct Conditioning {
  double largest = 1;   // the largest column norm
  double smallest = 1;  // an estimate of the smallest singular value, aliased terms aside

  double number() const { return largest / smallest; }
};

// Of as many leading terms as `scratch` has entries.
Conditioning conditioningOf(Triangle factor, std::span<double> scratch);

}  // namespace polyreg
