#pragma once

#include "boundary/model_image.hpp"
#include "polyreg/error.hpp"
#include "polyreg/terms.hpp"
#include "saved/parts.hpp"
#include "solver/factor.hpp"

// The parts of the core's private state that are not plain structs. An image never leaves the running program, so its
// layout is free to change, and it is not checked.

namespace polyreg::bindings {

template <>
struct Codec<Dd> {
  static void read(Mailbox& from, Dd& value) {
    value.hi = from.read();
    value.lo = from.read();
  }
  static void write(Mailbox& to, const Dd& value) {
    to.write(value.hi);
    to.write(value.lo);
  }
};

// `Terms` cross as this would.
struct TermList {
  int inputs;
  std::vector<std::vector<Power>> powers;
};

template <>
struct Codec<Terms> {
  static void read(Mailbox& from, Terms& terms) {
    terms = Terms(bindings::read<int>(from));
    for (int count = bindings::read<int>(from); count > 0; --count) terms.add(bindings::read<std::vector<Power>>(from));
  }
  static void write(Mailbox& to, const Terms& terms) {
    to.write(terms.inputs());
    to.write(terms.size());
    for (int j = 0; j < terms.size(); ++j) {
      bindings::write(to, terms[j].size());
      for (const Power& power : terms[j]) bindings::write(to, power);
    }
  }
};

template <>
struct Codec<Factor> {
  static void read(Mailbox& from, Factor& factor) {
    const int size = bindings::read<int>(from);
    factor = Factor(size, bindings::read<bool>(from));
    for (int column = 0; column <= size; ++column) {
      from.read(factor.highParts(column));
      from.read(factor.lowParts(column));
    }
  }
  static void write(Mailbox& to, const Factor& factor) {
    to.write(factor.size());
    bindings::write(to, factor.precise());
    for (int column = 0; column <= factor.size(); ++column) {
      to.write(factor.highParts(column));
      to.write(factor.lowParts(column));
    }
  }
};

// Its polynomials are found again from what is saved.
template <>
struct Codec<Spline> {
  static void read(Mailbox& from, Spline& spline) { spline = opened(bindings::read<SavedSpline>(from), inputLimit); }
  static void write(Mailbox& to, const Spline& spline) { bindings::write(to, savedForm(spline)); }
};

}  // namespace polyreg::bindings
