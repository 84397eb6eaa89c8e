#include "support/fail.hpp"

#include <cmath>
#include <cstdint>

namespace polyreg {
namespace {

// Shorter in the module than std::to_string, with its table of digit pairs.
void appendDigits(std::string& message, std::uint64_t number) {
  if (number >= 10) appendDigits(message, number / 10);
  message += static_cast<char>('0' + number % 10);
}

}  // namespace

std::string messageOf(std::initializer_list<MessagePart> parts) {
  std::string message;
  for (const MessagePart& part : parts) {
    if (part.text.data() != nullptr) {
      message += part.text;
    } else if (std::abs(part.number) < 1e15) {
      if (part.number <= -1) message += '-';
      appendDigits(message, static_cast<std::uint64_t>(std::abs(part.number)));
    } else {
      message += "over 1e15";
    }
  }
  return message;
}

void fail(ErrorCode code, std::initializer_list<MessagePart> parts) { raise(Error(code, messageOf(parts))); }

void failInvalid(const char* message) { fail(ErrorCode::invalidArgument, {message}); }

bool hasEnoughData(FunctionRef<void()> work) {
  const std::optional<Error> error = attempt(work);
  if (error && error->code() != ErrorCode::notEnoughData) raise(*error);
  return !error;
}

}  // namespace polyreg
