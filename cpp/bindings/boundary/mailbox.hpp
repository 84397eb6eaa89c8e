#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace polyreg::bindings {

// The numbers that cross the boundary: a call's arguments on the way in, then its result on the way out.
// web/lib/wasm/mailbox.ts is the other side.
class Mailbox {
 public:
  // Makes room for this many numbers, keeping those that are there.
  void reserve(std::size_t count);

  double* data() { return numbers_.data(); }
  std::size_t capacity() const { return numbers_.size(); }

  std::size_t position() const { return position_; }
  void rewind() { position_ = 0; }

  double read() { return numbers_[position_++]; }
  void read(std::span<double> values);
  // These two move on by some numbers, and return where those are until the mailbox next grows.
  const double* skip(std::size_t count) { return data() + std::exchange(position_, position_ + count); }
  double* extend(std::size_t count);
  void write(double value);
  void write(std::span<const double> values);

 private:
  std::vector<double> numbers_;
  std::size_t position_ = 0;
};

}  // namespace polyreg::bindings
