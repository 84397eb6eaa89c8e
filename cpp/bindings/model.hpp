#pragma once

#include "host.hpp"

namespace polyreg::bindings {

// Replies with the model's saved state, statistics, coefficients, domain and aliased terms, and makes it current.
void replyWithModel(const Model& model);

// The model that the last `loadModel` or `replyWithModel` left: one slot, so repeated calls skip the loading.
const Model& currentModel();

}  // namespace polyreg::bindings
