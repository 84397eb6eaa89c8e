#pragma once

#include "numeric/tile.hpp"
#include "polyreg/table.hpp"

namespace polyreg {

// A copy of a table that shows one run of its rows at a time. Reading a small group from its source can cost as much as
// its fit. Until the first `next`, it has as many rows as the largest group.
class Groups : public Table {
 public:
  // Throws unless the sizes add up to the table's rows.
  Groups(const Table& source, std::span<const std::size_t> sizes);

  void next(std::size_t size) {
    first_ = end_;
    end_ += shape.rows = size;
  }

  void read(int column, std::size_t first, std::span<double> out) const override;
  std::string name(int column) const override { return source_.name(column); }

 private:
  const Table& source_;
  std::size_t first_ = 0;
  std::size_t end_ = 0;
  Buffer values_;
};

}  // namespace polyreg
