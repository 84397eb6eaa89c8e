#include "boundary/abandoned.hpp"

#include <emscripten/em_js.h>
#include <emscripten/em_macros.h>
#include <emscripten/stack.h>
#include <unistd.h>

#include "boundary/calls.hpp"
#include "support/attempt.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier): the linker, Emscripten and libc++ choose these names.
extern "C" {
extern char __data_end;
extern char __heap_base;
extern char __stack_high;
void _emscripten_stack_restore(std::uintptr_t pointer);
void emmalloc_blank_slate_from_orbit();
}

// What libc++ calls in place of a throw. The core can only cause that by asking for too long a vector.
void std::__libcpp_verbose_abort(const char* /*format*/, ...) { polyreg::raiseOutOfMemory(); }
// NOLINTEND(bugprone-reserved-identifier)

extern "C" EMSCRIPTEN_KEEPALIVE void runWork(const polyreg::FunctionRef<void()>* work) { (*work)(); }

// The host itself is what is thrown, which tells the core's errors from those of the caller's own code.
// clang-format off
EM_JS(void, unwind, (), { throw Module['host']; });
EM_JS(bool, completes, (const polyreg::FunctionRef<void()>* work), {
  try {
    _runWork(work);
    return true;
  } catch (error) {
    if (error !== Module['host']) throw error;
    return false;
  }
});
// clang-format on

namespace polyreg {
namespace {

struct Failure {
  ErrorCode code;
  const char* message;
};

Failure failure;
std::string lastMessage;

[[noreturn]] void raiseFailure(ErrorCode code, const char* message) {
  failure = {code, message};
  unwind();
  __builtin_unreachable();
}

}  // namespace

void raise(const Error& error) { raiseFailure(error.code(), lastMessage.assign(error.what()).c_str()); }

void raiseOutOfMemory() {
  raiseFailure(ErrorCode::limitExceeded, "This needs more memory than WebAssembly has. Use fewer terms or rows.");
}

std::optional<Error> attempt(FunctionRef<void()> work) {
  const std::uintptr_t stack = emscripten_stack_get_current();
  if (completes(&work)) return std::nullopt;
  _emscripten_stack_restore(stack);
  return Error(failure.code, failure.message);
}

}  // namespace polyreg

namespace polyreg::bindings {

bool memoryIsAbandoned() { return failure.message != nullptr; }

namespace {

int lastFailure() { return static_cast<int>(failure.code); }
std::uintptr_t lastFailureMessage() { return reinterpret_cast<std::uintptr_t>(failure.message); }

// Asked at the start. No global's constructor may allocate, since what it made would be lost with the heap.
std::uintptr_t staticDataEnd() {
  constexpr int allocatorsOwn = 64;
  if (sbrk(0) > &__heap_base + allocatorsOwn) __builtin_trap();
  return reinterpret_cast<std::uintptr_t>(&__data_end);
}

// After the static data are put back.
void restart(double lastSerial) {
  _emscripten_stack_restore(reinterpret_cast<std::uintptr_t>(&__stack_high));
  emmalloc_blank_slate_from_orbit();
  resumeSerials(lastSerial);
}

}  // namespace

EMSCRIPTEN_BINDINGS(abandoned) {
  declareType<ErrorCode>();
  declareDirectCall<lastFailure>("lastFailure");
  declareDirectCall<lastFailureMessage>("lastFailureMessage");
  declareDirectCall<staticDataEnd>("staticDataEnd");
  declareDirectCall<nextSerial>("nextSerial");
  declareDirectCall<restart>("restart");
}

}  // namespace polyreg::bindings
