#include <emscripten/bind.h>

#include "model.hpp"

// One descent is loaded at a time. Its position, or a list of parameters, comes through the inbox.

namespace polyreg::bindings {
namespace {

std::optional<Descent> current;

const Descent& descent() {
  if (!current) throw Error(ErrorCode::invalidArgument, "No descent is loaded.");
  return *current;
}

void replyWithPosition(const DescentPosition& position) {
  reply.list(position.save()).list(position.parameters).list(descent().lastBatch(position));
  reply.add({position.step, position.epoch, static_cast<double>(descent().status(position)),
             descent().learningRate(position)});
}

void createDescent(int basis, int optimizer, double batchSize, double learningRate, bool decay, double seed) {
  current = Descent(table, {fitOptions.degree, fitOptions.interactions, static_cast<BasisKind>(basis), fitOptions.ridge,
                            static_cast<Optimizer>(optimizer), batchSize, learningRate, decay, seed});
  reply.list(descent().save()).terms(descent().terms()).list(descent().optimalParameters());
  reply.add({descent().optimalLoss(), descent().largestStableRate()});
}

void loadDescent() { current = Descent::load(inbox); }
void startDescent() { replyWithPosition(descent().start()); }

void stepDescent(double count) {
  DescentPosition position = DescentPosition::load(inbox);
  descent().step(table, position, count);
  replyWithPosition(position);
}

// The inbox holds the position, of `length` numbers, then the parameters.
void placeDescent(int length) {
  DescentPosition position = DescentPosition::load(std::span(inbox).first(length));
  descent().place(position, std::span(inbox).subspan(length));
  replyWithPosition(position);
}

// Keeps the current model's curve.
void adoptDescent() {
  DescentPosition position = DescentPosition::load(inbox);
  descent().adopt(position, currentModel());
  replyWithPosition(position);
}

void descentLoss() { reply.add({descent().loss(inbox)}); }
void descentGradient() { reply.list(descent().gradient(inbox)); }
void descentCurve() { replyWithModel(descent().curve(inbox)); }

}  // namespace

EMSCRIPTEN_BINDINGS(descent) {
  emscripten::function("createDescent", &Guarded<createDescent>::call);
  emscripten::function("loadDescent", &Guarded<loadDescent>::call);
  emscripten::function("startDescent", &Guarded<startDescent>::call);
  emscripten::function("stepDescent", &Guarded<stepDescent>::call);
  emscripten::function("placeDescent", &Guarded<placeDescent>::call);
  emscripten::function("adoptDescent", &Guarded<adoptDescent>::call);
  emscripten::function("descentLoss", &Guarded<descentLoss>::call);
  emscripten::function("descentGradient", &Guarded<descentGradient>::call);
  emscripten::function("descentCurve", &Guarded<descentCurve>::call);
}

}  // namespace polyreg::bindings
