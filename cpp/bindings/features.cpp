#include <emscripten/bind.h>

#include "host.hpp"

namespace polyreg::bindings {
namespace {

FeatureOptions featureOptions(int basis) {
  return {fitOptions.degree, fitOptions.interactions, !fitOptions.fixedIntercept, static_cast<BasisKind>(basis)};
}

void countTerms(double inputs, double degree, int interactions) {
  reply.add({termCount(inputs, saturated(degree), static_cast<Interactions>(interactions))});
}

void expansionTerms(int basis) { reply.terms(featureTerms(table.shape, featureOptions(basis))); }
void expandRows(int basis) { expand(table, featureOptions(basis), sink); }
void condition(int basis) { reply.add({conditionNumber(table, featureOptions(basis))}); }

void solveByTextbook(int basis, int solver) {
  const TextbookFit result = textbookFit(table, featureOptions(basis), static_cast<TextbookSolver>(solver), sink);
  reply.list(result.parameters).list(result.coefficients).add({result.rmse});
  reply.terms(Terms::upTo(table.shape.inputs, fitOptions.degree, fitOptions.interactions, termLimit));
}

void sample(int curve, double from, double to, double rows, double noise, double seed, bool randomSpacing) {
  sampleData({static_cast<SampleCurve>(curve),
              {from, to},
              static_cast<std::size_t>(rows),
              noise,
              static_cast<std::uint64_t>(static_cast<std::int64_t>(seed)),
              randomSpacing},
             sink);
}

}  // namespace

EMSCRIPTEN_BINDINGS(features) {
  emscripten::function("countTerms", &Guarded<countTerms>::call);
  emscripten::function("expansionTerms", &Guarded<expansionTerms>::call);
  emscripten::function("expandRows", &Guarded<expandRows>::call);
  emscripten::function("condition", &Guarded<condition>::call);
  emscripten::function("solveByTextbook", &Guarded<solveByTextbook>::call);
  emscripten::function("sample", &Guarded<sample>::call);
}

}  // namespace polyreg::bindings
