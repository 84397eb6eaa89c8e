// Compiled for speed.

#include "basis/conversion.hpp"

#include "basis/term_sets.hpp"

namespace polyreg {
namespace {

// Row k holds the coefficients of the source's Pₖ in the target's family, by running the source's recurrence.
class AxisConversion {
 public:
  AxisConversion(const Axis& source, const Axis& target)
      : source_(&source), target_(&target), width_(std::min(source.degree(), target.degree()) + 1) {
    // Scales meet as a ratio first, since either alone may be too large for a double-double product.
    const double common = unitScale(source.scale);
    const Dd slope = Dd(source.scale * common) / (target.scale * common);
    const Dd shift = scaled(Dd::sum(target.centre, -source.centre), 1 / common) * (source.scale * common);
    rows_.resize(static_cast<std::size_t>(width_) * width_);
    rows_[0] = 1;
    for (int k = 0; k + 1 < width_; ++k) {
      const Step& step = source.steps[k];
      Dd* next = row(k + 1);
      multiplyByLine(target, scaled(slope, step.gain), scaled(shift - step.node, step.gain), {row(k), row(k) + k + 2},
                     next);
      for (int i = 0; i < k && step.damping != 0; ++i) next[i] -= scaled(row(k - 1)[i], step.damping);
    }
  }

  // The coefficients of (unit · x)^plain · P_(exponent − plain). They may live in `scratch`.
  std::span<const Dd> of(int exponent, int plain, std::vector<Dd>& scratch) {
    const Dd* start = row(exponent - plain);
    if (plain == 0) return {start, start + exponent + 1};
    scratch.assign(start, start + exponent + 1);
    std::vector<Dd> product(scratch.size());
    for (int k = 0; k < plain; ++k) {
      multiplyByLine(*target_, Dd(1) / (target_->scale / source_->unit), target_->centre * source_->unit, scratch,
                     product.data());
      scratch.swap(product);
    }
    return scratch;
  }

  Dd* row(int k) { return rows_.data() + std::ptrdiff_t{k} * width_; }

 private:
  const Axis* source_;
  const Axis* target_;
  int width_;
  std::vector<Dd> rows_;
};

// Multiplies out the factors of each source function.
struct Expander {
  const Basis& source;
  KeyIndex index;
  std::vector<AxisConversion> axes{};
  Conversion entries{};

  void expand(int term, std::size_t position, TermKey key, const Dd& value) {
    const Term powers = source.terms[term];
    if (position == powers.size()) {
      const int to = index.find(key);
      if (to >= 0) entries.push_back({term, to, value});
      return;
    }
    const auto [input, exponent] = powers[position];
    std::vector<Dd> scratch;
    const auto factor = axes[input].of(exponent, source.plainPower(term, static_cast<int>(position)), scratch);
    const TermKey raising = keyOf(Power{input, 1});
    for (int k = 0; k <= exponent; ++k, key += raising) {
      if (factor[k].hi != 0) expand(term, position + 1, key, position == 0 ? factor[k] : value * factor[k]);
    }
  }
};

[[clang::minsize]] Conversion throughParent(const Basis& source, const Basis& target) {
  const Conversion onward = express(*source.parent, target);
  Conversion entries;
  for (int from = 0; from < source.size(); ++from) {
    std::vector<Dd> function(source.parent->size());
    for (const ConversionEntry& entry : source.mix) {
      if (entry.from == from) function[entry.to] = entry.value;
    }
    function = convert(onward, function, target.size());
    for (int to = 0; to < target.size(); ++to) {
      if (function[to].hi != 0) entries.push_back({from, to, function[to]});
    }
  }
  return entries;
}

// Function k of a series is its Pₖ, so there is nothing to multiply out or look up.
Conversion betweenSeries(const Basis& source, const Basis& target) {
  AxisConversion axis(source.axes[0], target.axes[0]);
  Conversion entries;
  entries.reserve(static_cast<std::size_t>(source.size()) * (source.size() + 1) / 2);
  for (int from = 0; from < source.size(); ++from) {
    for (int to = 0; to <= from; ++to) {
      if (axis.row(from)[to].hi != 0) entries.push_back({from, to, axis.row(from)[to]});
    }
  }
  return entries;
}

}  // namespace

Conversion express(const Basis& source, const Basis& target) {
  if (source.parent) return throughParent(source, target);
  if (source.isSeries() && target.isSeries() && source.size() == target.size()) return betweenSeries(source, target);
  Expander expander{source, indexOf(target.terms)};
  expander.axes.reserve(source.axes.size());
  for (std::size_t i = 0; i < source.axes.size(); ++i) expander.axes.emplace_back(source.axes[i], target.axes[i]);
  for (int term = 0; term < source.size(); ++term) expander.expand(term, 0, 0, 1);
  return std::move(expander.entries);
}

std::vector<Dd> convert(const Conversion& conversion, std::span<const Dd> coefficients, int size) {
  std::vector<Dd> converted(size);
  for (const ConversionEntry& entry : conversion) {
    if (coefficients[entry.from].hi != 0) converted[entry.to] += entry.value * coefficients[entry.from];
  }
  return converted;
}

Basis monomialsFor(const Basis& basis) {
  Basis monomials{basis.terms, {}};
  monomials.axes.reserve(basis.axes.size());
  for (const Axis& axis : basis.axes) monomials.axes.push_back(powerAxis(0, binade(axis.scale), axis.degree()));
  return monomials;
}

// With every sign made positive, t = (x − centre) · scale is at most s, and Tₖ grows by s + √(s² + 1) a degree.
double powerMagnification(const Axis& axis) {
  const double s = 1 + 2 * std::abs(axis.centre * axis.scale);
  const double growth = s + std::sqrt(s * s + 1);
  double bound = 1;
  for (int k = 0; k < axis.degree(); ++k) bound *= growth;
  return bound;
}

int binaryExponent(const Basis& monomials, int term) {
  int exponent = 0;
  for (const Power& power : monomials.terms[term]) {
    exponent += power.exponent * std::ilogb(monomials.axes[power.input].scale);
  }
  return exponent;
}

}  // namespace polyreg
