#include "polyreg/table.hpp"

#include <algorithm>

#include "data/rows.hpp"
#include "support/fail.hpp"

namespace polyreg {

void Table::gather(int column, std::span<const std::uint32_t> rows, double* out) const {
  for (const std::uint32_t row : rows) read(column, row, {out++, 1});
}

std::string Table::name(int column) const {
  if (column < shape.inputs) return shape.inputs == 1 ? "x" : messageOf({"x", column + 1});
  if (column == shape.yColumn()) return "y";
  if (column == shape.foldColumn()) return "folds";
  return shape.weighting == Weighting::sigma ? "sigma" : "weights";
}

Columns::Columns(std::vector<Column> inputs, Column y) : columns_(std::move(inputs)) {
  if (columns_.empty()) failInvalid("A table needs at least one input column.");
  shape.rows = columns_[0].size();
  shape.inputs = static_cast<int>(columns_.size());
  shape.hasY = !y.empty() || shape.rows == 0;
  columns_.resize(shape.foldColumn() + 1);
  for (int input = 1; input < shape.inputs; ++input) place(input, columns_[input]);
  if (shape.hasY) place(shape.yColumn(), y);
}

Columns& Columns::weights(Column values, Weighting weighting) {
  if (weighting != Weighting::none) place(shape.weightColumn(), values);
  shape.weighting = weighting;
  return *this;
}

Columns& Columns::folds(Column values) {
  place(shape.foldColumn(), values);
  shape.hasFolds = true;
  return *this;
}

void Columns::place(int column, Column values) {
  if (values.size() != shape.rows) {
    fail(ErrorCode::invalidArgument, {Table::name(column), " has ", values.size(), " rows but the first input has ",
                                      shape.rows, ". Give each row a value."});
  }
  columns_[column] = values;
}

void Columns::read(int column, std::size_t first, std::span<double> out) const {
  std::copy_n(columns_[column].data() + first, out.size(), out.data());
}

void Collector::write(int column, std::size_t first, std::span<const double> values) {
  columns.resize(std::max<std::size_t>(columns.size(), column + 1));
  std::vector<double>& kept = columns[column];
  kept.resize(std::max(kept.size(), first + values.size()));
  std::copy(values.begin(), values.end(), kept.data() + first);
}

RowCount countRows(const Table& table) { return Rows(table).count(); }

void listUsedRows(const Table& table, Sink& sink) {
  std::size_t written = 0;
  Rows(table).forEach([&](const RowBlock& block) {
    std::vector<double> indices(block.count);
    for (int row = 0; row < block.count; ++row) indices[row] = static_cast<double>(block.first + block.position(row));
    sink.write(0, written, indices);
    written += indices.size();
  });
}

}  // namespace polyreg
