#include "boundary/calls.hpp"
#include "polyreg/polyreg.hpp"

namespace polyreg::bindings {
namespace {

Equation findEquation(const Model& model, const EquationOptions& options) { return equation(model, options); }

}  // namespace

EMSCRIPTEN_BINDINGS(equation) {
  declareCall<findEquation>("equation", "model, options");
  declareCall<typicalFitted>("typicalFitted", "model");
}

}  // namespace polyreg::bindings
