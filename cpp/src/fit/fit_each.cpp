#include "polyreg/fit_each.hpp"

#include "fit/groups.hpp"
#include "support/fail.hpp"

namespace polyreg {

Groups::Groups(const Table& source, std::span<const std::size_t> sizes)
    : source_(source), values_(source.shape.rows, source.shape.foldColumn()) {
  shape = source.shape;
  shape.rows = 0;
  double total = 0;
  for (const std::size_t size : sizes) {
    total += static_cast<double>(size);
    shape.rows = std::max(shape.rows, size);
  }
  const std::size_t rows = source.shape.rows;
  if (total != static_cast<double>(rows) || !shape.hasY || shape.hasFolds) {
    failInvalid("fitEach needs a table with y and no folds, and sizes that add up to its rows.");
  }
  const int columns = shape.weighting == Weighting::none ? shape.weightColumn() : shape.foldColumn();
  for (int column = 0; column < columns; ++column) source.read(column, 0, {values_.data() + column * rows, rows});
}

void Groups::read(int column, std::size_t first, std::span<double> out) const {
  const double* from = values_.data() + column * source_.shape.rows + first_ + first;
  // In the module, a library's copy of a few values takes longer to call than this takes to run.
  for (std::size_t row = 0; row + 1 < out.size(); row += 2) storePair(&out[row], loadPair(from + row));
  if (!out.empty()) out.back() = from[out.size() - 1];
}

std::vector<Model> fitEach(const Table& table, const std::vector<std::size_t>& sizes, const FitOptions& options) {
  Groups groups(table, sizes);
  std::vector<Model> models;
  models.reserve(sizes.size());
  for (const std::size_t size : sizes) {
    groups.next(size);
    models.push_back(fit(groups, options));
  }
  return models;
}

}  // namespace polyreg
