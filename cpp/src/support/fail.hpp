#pragma once

#include <initializer_list>
#include <string_view>

#include "support/attempt.hpp"

namespace polyreg {

// One piece of a message: text, or a whole number.
struct MessagePart {
  MessagePart(const char* words) : text(words) {}
  MessagePart(const std::string& words) : text(words) {}
  template <class Number>
    requires std::is_arithmetic_v<Number>
  MessagePart(Number count) : number(static_cast<double>(count)) {}

  std::string_view text;
  double number = 0;
};

std::string messageOf(std::initializer_list<MessagePart> parts);

[[noreturn]] void fail(ErrorCode code, std::initializer_list<MessagePart> parts);
[[noreturn]] void failInvalid(const char* message);

// False if `work` has too few data. Any other error goes on.
bool hasEnoughData(FunctionRef<void()> work);

}  // namespace polyreg
