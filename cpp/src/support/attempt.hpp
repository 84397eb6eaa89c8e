#pragma once

#include <optional>

#include "polyreg/error.hpp"
#include "support/function_ref.hpp"

// The core's only throws and catch. The module has no C++ exceptions, and replaces these: see
// cpp/bindings/boundary/abandoned.cpp.

namespace polyreg {

[[noreturn]] void raise(const Error& error);
[[noreturn]] void raiseOutOfMemory();

// Runs `work`, and returns its error if it has one.
std::optional<Error> attempt(FunctionRef<void()> work);

}  // namespace polyreg
