#pragma once

#include "boundary/host.hpp"

// JavaScript owns every model, stream and descent, as a serial number followed by a flat image of the private state.
// Finalisers never run inside a synchronous loop, so handles to C++ objects would leak. The core only caches what it
// has rebuilt from images, within a fixed budget, and asks for an image again when it has forgotten one.

namespace polyreg::bindings {

// Null if it is not in the cache.
std::shared_ptr<const void> findResident(double serial);
void keepResident(double serial, std::shared_ptr<const void> object, std::size_t imageSize);
double nextSerial();
bool isLastSerial(double serial);
// Serial numbers must not repeat when the module's memory is reset.
void resumeSerials(double last);

// A class that wraps an immutable state, as `Model` does.
template <class T>
concept Resident = requires(const T& object) { T(object.sharedState()); };

// Writes the length of what `writeImage` writes, with a new serial number before that. Returns the number.
template <class WriteImage>
double writeResident(Mailbox& to, const WriteImage& writeImage) {
  const std::size_t lengthAt = to.position();
  double* start = to.extend(2);
  const double serial = start[1] = nextSerial();
  writeImage();
  to.data()[lengthAt] = static_cast<double>(to.position() - lengthAt - 1);
  return serial;
}

// How an object is kept as an image.
template <Resident T>
struct Image {
  using State = std::remove_cvref_t<decltype(*std::declval<T>().sharedState())>;

  static T read(Mailbox& from) { return T(std::make_shared<const State>(bindings::read<State>(from))); }
  static void write(Mailbox& to, const T& object) { bindings::write(to, *object.sharedState()); }
};

template <Resident T>
struct Codec<T> {
  using State = std::remove_reference_t<decltype(*std::declval<T>().sharedState())>;

  // Most objects are used just after they are made, or never. Only those that are needed again enter the cache.
  inline static double newestSerial = 0;
  inline static std::shared_ptr<State> newest;

  static std::shared_ptr<State> find(double serial) {
    return serial == newestSerial ? newest : std::static_pointer_cast<State>(findResident(serial));
  }

  static T take(Mailbox& from) {
    const double serial = from.read();
    const auto loan = bindings::read<Loan>(from);
    const auto size = bindings::read<std::size_t>(from);
    std::shared_ptr<State> state = find(serial);
    if (!state) {
      Mailbox image = fetch(loan, size);
      image.skip(1);
      state = Image<T>::read(image).sharedState();
      if (isLastSerial(serial)) {
        newest = state;
        newestSerial = serial;
      } else {
        keepResident(serial, state, size);
      }
    }
    return T(std::move(state));
  }

  static void write(Mailbox& to, const T& object) {
    newest = object.sharedState();
    newestSerial = writeResident(to, [&] { Image<T>::write(to, object); });
  }
};

}  // namespace polyreg::bindings
