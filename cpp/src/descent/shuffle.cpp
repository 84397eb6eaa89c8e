#include "descent/shuffle.hpp"

#include <algorithm>
#include <bit>

#include "numeric/random.hpp"

namespace polyreg {

Shuffle::Shuffle(double rows, double seed, double epoch)
    : rows_(static_cast<std::uint32_t>(rows)),
      // Fewer than five bits mix too poorly.
      mask_(std::bit_ceil(std::max(rows_, 32U)) - 1),
      shift_((std::popcount(mask_) + 1) / 2) {
  Random random(mixBits(static_cast<std::int64_t>(seed)) + static_cast<std::uint64_t>(epoch));
  for (std::uint64_t& key : keys_) key = random.bits();
}

// An odd multiplier carries low bits up, and the shift carries high bits down; each step can be undone.
template <class Bits>
Bits Shuffle::permute(Bits bits) const {
  for (const std::uint64_t key : keys_) {
    bits = (bits * (static_cast<std::uint32_t>(key) | 1) + static_cast<std::uint32_t>(key >> 32)) & mask_;
    bits ^= bits >> shift_;
  }
  return bits;
}

std::uint32_t Shuffle::take(std::uint32_t cursor, std::span<std::uint32_t> rows) const {
  using Quad = std::uint32_t __attribute__((vector_size(16)));
  const Shuffle local = *this;  // so that writing a row cannot be taken to change a key
  std::size_t count = 0;
  for (; count + 4 < rows.size(); cursor += 4) {
    const Quad next = local.permute(Quad{0, 1, 2, 3} + cursor);
    for (int lane = 0; lane < 4; ++lane) {
      rows[count] = next[lane];
      count += next[lane] < local.rows_ ? 1 : 0;
    }
  }
  while (count < rows.size()) {
    rows[count] = local.permute(cursor++);
    count += rows[count] < local.rows_ ? 1 : 0;
  }
  return cursor;
}

void Shuffle::recall(std::uint32_t cursor, std::span<std::uint32_t> rows) const {
  for (std::size_t count = rows.size(); count > 0;) {
    rows[count - 1] = permute(--cursor);
    count -= rows[count - 1] < rows_ ? 1 : 0;
  }
}

}  // namespace polyreg
