#include "boundary/mailbox.hpp"

namespace polyreg::bindings {

void Mailbox::reserve(std::size_t count) {
  if (count > numbers_.size()) numbers_.resize(count);
}

void Mailbox::read(std::span<double> values) {
  for (double& value : values) value = read();
}

double* Mailbox::extend(std::size_t count) {
  if (position_ + count > numbers_.size()) reserve(position_ + count + position_ / 2);
  position_ += count;
  return data() + position_ - count;
}

[[gnu::noinline]] void Mailbox::write(double value) { *extend(1) = value; }

[[gnu::noinline]] void Mailbox::write(std::span<const double> values) {
  double* out = extend(values.size());
  for (const double value : values) *out++ = value;
}

}  // namespace polyreg::bindings
