#pragma once

#include <Eigen/Core>

#include "data/census.hpp"
#include "data/row_block.hpp"
#include "numeric/tile.hpp"
#include "support/function_ref.hpp"

namespace polyreg {

// Reads a table through one cache-sized buffer, dropping missing and weightless rows and refusing bad values.
// A table that fits the buffer is read once, however many passes are made. Without y, y reads as 0.
class Rows {
 public:
  explicit Rows(const Table& table);

  const Shape& shape() const { return table_.shape; }
  const Table& table() const { return table_; }
  // The most rows in a block; even.
  int capacity() const { return capacity_; }

  // Visits every block, even one left empty. The visitor must not change it.
  void forEach(FunctionRef<void(const RowBlock&)> visit);
  // Visits parts of at most `rows` (even) rows.
  void forEachPart(int rows, FunctionRef<void(const RowBlock&)> visit);

  // The first pass takes the census; this makes a pass if there has been none.
  const Census& census();
  // The census if it is at hand or cheap; otherwise that of a sample, which saves a pass. It holds until the next one.
  const Census& preview();
  // That sample, until the next pass, and then its last block.
  const RowBlock& sample() const { return block_; }
  RowCount count() { return {static_cast<std::size_t>(census().used), static_cast<std::size_t>(census().skipped)}; }
  bool counted() const { return counted_; }
  // For a table that now shows other rows, though no more than at first.
  void forget() { counted_ = false; }

 private:
  void fill(std::size_t first, int span, FunctionRef<void(int)> read);
  void load(std::size_t first);
  void screen(bool strict);
  void dropUnusable(bool strict);
  void inspect(int row, int columns, bool strict);
  void requireReadings() const;
  [[noreturn]] void reject(int column, int row, const char* problem) const;

  const Table& table_;
  int capacity_;
  Buffer buffer_;
  std::vector<int> positions_;
  RowBlock block_;
  Census blockCensus_;
  Census census_;
  bool counted_ = false;
};

// Writes one result per usable row of `block` at its place in the table, and NaN at the other rows.
// `values` must have room for the block's span, and is overwritten.
void writeRows(const RowBlock& block, double* values, int column, Sink& sink);

}  // namespace polyreg
