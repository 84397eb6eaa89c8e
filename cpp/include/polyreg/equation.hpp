#pragma once

#include <cstdint>
#include <vector>

#include "polyreg/model.hpp"

namespace polyreg {

enum class EquationForm : std::uint8_t {
  powers,   // exponent k of an input stands for xᵏ
  centred,  // … for ((x − centre) / scale)ᵏ
  newton,   // … for the product of (x − nodes[j]) / scale over j < k
};

struct EquationVariable {
  double centre = 0;
  double scale = 1;
  std::vector<double> nodes{};
};

struct Equation {
  EquationForm form = EquationForm::powers;
  std::vector<EquationVariable> variables;
  Terms terms;
  std::vector<double> coefficients;
  // How far printing may round each coefficient.
  std::vector<double> allowances;
};

// The plainest form that, evaluated in doubles at the fitted x, is within `tolerance` × the fitted values' range
// + 1e-14 × their magnitude of `predict`. Coefficients at rounding level are 0.
Equation equation(const Model& model, double tolerance);

}  // namespace polyreg
