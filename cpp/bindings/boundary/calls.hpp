#pragma once

#include <emscripten/bind.h>

#include <tuple>

#include "boundary/images.hpp"
#ifdef POLYREG_WRITE_TYPESCRIPT
#include "boundary/typescript.hpp"
#endif

// `declareCall` makes a C++ function callable from TypeScript, by the same name and with the same types. These files
// are compiled twice: into the module, where it registers the function with embind, and into a program that prints
// web/lib/wasm/generated/calls.ts. So a record, enum or signature that TypeScript gets wrong fails the type check.

namespace polyreg::bindings {

extern Mailbox mailbox;

// Runs `call` on the mailbox. Returns the address of its result, which is odd if the call has abandoned memory.
std::uintptr_t answer(void (*call)());

// What a parameter is read into: a table and a sink stand for JavaScript's arrays.
template <class Parameter, class Plain = std::remove_cvref_t<Parameter>>
using Argument = std::conditional_t<std::is_same_v<Plain, Table>, HostTable,
                                    std::conditional_t<std::is_same_v<Plain, Sink>, HostSink, Plain>>;

template <class T>
T take(Mailbox& from) {
  if constexpr (Resident<T>) {
    return Codec<T>::take(from);
  } else {
    return read<T>(from);
  }
}

template <class Result, class... Parameters>
void invoke(Result (*function)(Parameters...)) {
  // Braces read the arguments in order.
  std::tuple<Argument<Parameters>...> arguments{take<Argument<Parameters>>(mailbox)...};
  mailbox.rewind();
  if constexpr (std::is_void_v<Result>) {
    std::apply(function, arguments);
  } else {
    write(mailbox, std::apply(function, arguments));
  }
}

// `parameters` names them for TypeScript, as in "model, from, to". The call is in the part of the module that is named
// after `file`: see tools/cpp/split.mjs.
template <auto Function>
void declareCall(const char* name, [[maybe_unused]] const char* parameters,
                 [[maybe_unused]] const char* file = __builtin_FILE_NAME()) {
#ifdef POLYREG_WRITE_TYPESCRIPT
  typescript::call(name, parameters, file, decltype(Function){});
#else
  emscripten::function(name, +[] { return answer([] { invoke(Function); }); });
#endif
}

// A call on numbers alone, for the few that cannot afford the mailbox. embind gives its types.
template <auto Function>
void declareDirectCall([[maybe_unused]] const char* name) {
#ifndef POLYREG_WRITE_TYPESCRIPT
  emscripten::function(name, Function);
#endif
}

template <class T>
void declareType() {
#ifdef POLYREG_WRITE_TYPESCRIPT
  typescript::typeOf<T>();
#endif
}

// Tells TypeScript the place of each number of a struct that starts an image, and where that ends.
template <class Header>
void declareHeader([[maybe_unused]] const char* name) {
#ifdef POLYREG_WRITE_TYPESCRIPT
  typescript::header<Header>(name);
#endif
}

inline void declareConstant([[maybe_unused]] const char* name, [[maybe_unused]] int value) {
#ifdef POLYREG_WRITE_TYPESCRIPT
  typescript::constant(name, value);
#endif
}

}  // namespace polyreg::bindings
