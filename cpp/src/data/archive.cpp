#include "data/archive.hpp"

#include "data/fail.hpp"

namespace polyreg {

[[gnu::cold]] void Archive::require(bool condition) const {
  if (loading_ && !condition) failInvalid("The saved state is damaged: its parts do not fit together.");
}

std::vector<double> Archive::finish() {
  require(rest_.empty());
  written_.resize(used_);
  return std::move(written_);
}

[[gnu::noinline]] void Archive::numbers(double* values, std::size_t count) {
  if (!loading_) {
    if (used_ + count > written_.size()) written_.resize(2 * (used_ + count));
    double* out = written_.data() + used_;
    used_ += count;
    while (count-- > 0) *out++ = *values++;
    return;
  }
  require(count <= rest_.size());
  std::copy_n(rest_.data(), count, values);
  rest_ = rest_.subspan(count);
}

void Archive::numbers(std::initializer_list<double*> values) {
  for (double* value : values) numbers(value, 1);
}

void Archive::integer(int& value, int least, int most) {
  double number = value;
  if (!loading_ && used_ < written_.size()) {
    written_[used_++] = number;
    return;
  }
  numbers(&number, 1);
  if (!loading_) return;
  require(number >= least && number <= most && number == std::floor(number));
  value = static_cast<int>(number);
}

std::size_t Archive::length(std::size_t count, std::size_t width) {
  int value = static_cast<int>(count);
  integer(value, 0, static_cast<int>(rest_.size() / width));
  return value;
}

void Archive::integers(std::vector<int>& values, int least, int most) {
  const std::size_t count = length(values.size(), 1);
  if (loading_) values.resize(count);
  for (int& value : values) integer(value, least, most);
}

void transfer(Archive& archive, Terms& terms) {
  int inputs = terms.inputs();
  int count = terms.size();
  archive.integer(inputs, 1, inputLimit);
  archive.integer(count, 0, termLimit);
  if (archive.loading()) terms = Terms(inputs);
  std::vector<Power> powers;
  for (int j = 0; j < count; ++j) {
    const Term term = archive.loading() ? Term() : terms[j];
    int size = static_cast<int>(term.size());
    archive.integer(size, 0, degreeLimit);
    powers.clear();
    for (int i = 0, firstInput = 0, degree = 0; i < size; ++i) {
      Power power = archive.loading() ? Power() : term[i];
      archive.integer(power.input, firstInput, inputs - 1);
      archive.integer(power.exponent, 1, degreeLimit - degree);
      firstInput = power.input + 1;
      degree += power.exponent;
      if (archive.loading()) powers.push_back(power);
    }
    if (archive.loading()) terms.add(powers);
  }
}

// A parent shares its child's axes, and has no plain powers or parent of its own.
[[gnu::cold]] static void transferParent(Archive& archive, Basis& basis) {
  const std::size_t shares = archive.length(basis.mix.size(), 4);
  if (shares == 0) return;
  Terms terms = archive.loading() ? Terms() : basis.parent->terms;
  transfer(archive, terms);
  if (archive.loading()) basis.mix.resize(shares);
  for (Share& share : basis.mix) {
    archive.integer(share.from, 0, basis.size() - 1);
    archive.integer(share.to, 0, terms.size() - 1);
    archive.numbers({&share.value.hi, &share.value.lo});
  }
  if (archive.loading()) basis.parent = std::make_shared<const Basis>(Basis{std::move(terms), basis.axes});
}

[[gnu::cold]] static void requireSound(const Archive& archive, const Basis& basis) {
  archive.require(std::ssize(basis.axes) == basis.terms.inputs());
  archive.require(basis.plainPowers.empty() || std::ssize(basis.plainPowers) == basis.terms.start(basis.size()));
  for (int j = 0; j < basis.size(); ++j) {
    for (int position = 0; position < std::ssize(basis.terms[j]); ++position) {
      const auto [input, exponent] = basis.terms[j][position];
      archive.require(exponent <= basis.axes[input].degree() && basis.plainPower(j, position) <= exponent);
    }
  }
  if (basis.parent) requireSound(archive, *basis.parent);
}

void transfer(Archive& archive, Basis& basis) {
  transfer(archive, basis.terms);
  archive.integers(basis.plainPowers, 0, degreeLimit);
  const std::size_t axes = archive.length(basis.axes.size(), 4);
  if (archive.loading()) basis.axes.resize(axes);
  for (Axis& axis : basis.axes) {
    archive.numbers({&axis.centre, &axis.scale, &axis.unit});
    archive.list(axis.steps);
    archive.require(axis.degree() <= degreeLimit && axis.scale > 0 && std::isfinite(axis.scale + axis.centre));
  }
  transferParent(archive, basis);
  if (archive.loading()) requireSound(archive, basis);
}

void transfer(Archive& archive, Frame& frame) {
  transfer(archive, frame.basis);
  archive.numbers({&frame.yShift, &frame.yScale, &frame.rootScale});
  archive.require(std::isnormal(frame.yScale) && std::isnormal(frame.rootScale) && std::isfinite(frame.yShift));
}

void transfer(Archive& archive, Factor& factor) {
  int size = factor.size();
  bool precise = factor.precise();
  archive.integer(size, 0, termLimit);
  archive.choice(precise);
  // The column count again, so that a short list cannot claim a large triangle.
  archive.require(archive.length(size, size / 2 + 1) == static_cast<std::size_t>(size));
  if (archive.loading()) factor = Factor(size, precise);
  for (int column = 0; column <= size; ++column) {
    archive.numbers(&factor.high()(0, column), column + 1);
    if (precise || column == size) archive.numbers(factor.lowColumn(column), column + 1);
  }
}

}  // namespace polyreg
