#pragma once

namespace polyreg {

// An array that starts uninitialised, though its elements would clear themselves. Small fits use few of them.
template <class T, int Size>
class Room {
 public:
  Room() {}  // NOLINT(modernize-use-equals-default): the union would delete a default one.

  T* data() { return items_; }
  const T* data() const { return items_; }
  T& operator[](int index) { return items_[index]; }
  const T& operator[](int index) const { return items_[index]; }

 private:
  union {
    T items_[Size];
  };
};

}  // namespace polyreg
