#include "boundary/calls.hpp"
#include "polyreg/polyreg.hpp"

namespace polyreg::bindings {

EMSCRIPTEN_BINDINGS(anova) {
  declareCall<requireNested>("requireNested", "smaller, larger, inputs");
  declareCall<nestedTest>("nestedTest", "model, other, largest");
}

}  // namespace polyreg::bindings
