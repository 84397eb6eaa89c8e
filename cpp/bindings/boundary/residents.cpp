#include "boundary/residents.hpp"

namespace polyreg::bindings {
namespace {

// A full cache is emptied, which needs no bookkeeping on a hit. It is full at this many objects, or this many numbers
// in their images; but a few large objects, which are the slowest to rebuild, may hold more.
constexpr std::size_t mostObjects = 4096;
constexpr std::size_t mostNumbers = 1 << 19;
constexpr std::size_t fewObjects = 32;
constexpr std::size_t mostNumbersOfFew = 1 << 24;

struct Entry {
  double serial = 0;
  std::shared_ptr<const void> object;
};

// Open addressing, at most half full. Serial numbers are consecutive, so they are their own hash.
std::vector<Entry> entries;
std::size_t objects = 0;
std::size_t numbers = 0;
double lastSerial = 0;

Entry& entryFor(double serial) {
  auto place = static_cast<std::size_t>(static_cast<std::uint64_t>(serial));
  for (;; ++place) {
    Entry& entry = entries[place % (2 * mostObjects)];
    if (entry.serial == serial || entry.serial == 0) return entry;
  }
}

}  // namespace

std::shared_ptr<const void> findResident(double serial) { return entries.empty() ? nullptr : entryFor(serial).object; }

void keepResident(double serial, std::shared_ptr<const void> object, std::size_t imageSize) {
  const bool full =
      objects == mostObjects || numbers + imageSize > (objects < fewObjects ? mostNumbersOfFew : mostNumbers);
  if (full || entries.empty()) {
    entries.assign(2 * mostObjects, {});
    objects = numbers = 0;
  }
  entryFor(serial) = {serial, std::move(object)};
  ++objects;
  numbers += imageSize;
}

double nextSerial() { return ++lastSerial; }

bool isLastSerial(double serial) { return serial == lastSerial; }

void resumeSerials(double last) { lastSerial = last; }

}  // namespace polyreg::bindings
