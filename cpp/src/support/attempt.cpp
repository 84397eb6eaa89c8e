#include "support/attempt.hpp"

#include <new>

namespace polyreg {

void raise(const Error& error) { throw Error(error); }

void raiseOutOfMemory() { throw std::bad_alloc(); }

std::optional<Error> attempt(FunctionRef<void()> work) {
  try {
    work();
  } catch (const Error& error) {
    return error;
  }
  return std::nullopt;
}

}  // namespace polyreg
