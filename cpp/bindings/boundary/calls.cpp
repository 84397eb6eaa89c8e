#include "boundary/calls.hpp"

#include "boundary/abandoned.hpp"

namespace polyreg::bindings {

Mailbox mailbox;

namespace {

// Returns the mailbox's address, which moves as it grows.
std::uintptr_t reserveMailbox(double count) {
  mailbox.reserve(static_cast<std::size_t>(count));
  return reinterpret_cast<std::uintptr_t>(mailbox.data());
}

}  // namespace

std::uintptr_t answer(void (*call)()) {
  mailbox.rewind();
  call();
  return reinterpret_cast<std::uintptr_t>(mailbox.data()) + (memoryIsAbandoned() ? 1 : 0);
}

EMSCRIPTEN_BINDINGS(calls) { declareDirectCall<reserveMailbox>("reserveMailbox"); }

}  // namespace polyreg::bindings
