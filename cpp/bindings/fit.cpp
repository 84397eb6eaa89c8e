#include "boundary/calls.hpp"
#include "polyreg/polyreg.hpp"

namespace polyreg::bindings {
namespace {

struct SelectionReport {
  int degree;
  std::vector<DegreeScore> scores;
  Model model;
};

Written<Model> fitModel(const Table& table, const FitOptions& options) {
  Rows rows(table);
  writeFit(mailbox, rows, options);
  return {};
}

SelectionReport selectModel(const Table& table, const SelectOptions& selection, const FitOptions& options) {
  Selection chosen = selectDegree(table, selection, options);
  return {chosen.degree, std::move(chosen.scores), chosen.model};
}

}  // namespace

EMSCRIPTEN_BINDINGS(fit) {
  declareCall<fitModel>("fitModel", "table, options");
  declareCall<selectModel>("selectModel", "table, selection, options");
  declareConstant("termLimit", termLimit);
  declareConstant("levelLimit", levelLimit);
  declareConstant("inputLimit", inputLimit);
}

}  // namespace polyreg::bindings
