#include "features/feature_map.hpp"

#include "estimators/estimate.hpp"
#include "solver/householder.hpp"
#include "solver/penalty.hpp"
#include "support/fail.hpp"

namespace polyreg {
namespace {

// Two passes: the range gives a safe unit, and double-double keeps the sums from cancelling.
std::vector<InputSpread> spreadsOf(Rows& rows) {
  const Census& census = rows.census();
  std::vector<Dd> sums(2 * census.x.size());
  rows.forEach([&](const RowBlock& block) {
    for (int input = 0; input < block.inputs; ++input) {
      const double scale = unitScale(halfWidthOf(census.x[input]));
      const double centre = middleOf(census.x[input]) * scale;
      for (int row = 0; row < block.count; ++row) {
        const Dd t = Dd::sum(block.column(input)[row] * scale, -centre);
        sums[2 * input] += t;
        sums[2 * input + 1] += t * t;
      }
    }
  });
  std::vector<InputSpread> spreads(census.x.size());
  for (std::size_t input = 0; input < spreads.size(); ++input) {
    const double unit = binade(halfWidthOf(census.x[input]));
    const Dd mean = sums[2 * input] / census.used;
    spreads[input] = {scaled(mean, unit) + middleOf(census.x[input]),
                      squareRoot(sums[2 * input + 1] / census.used - mean * mean).hi * unit};
  }
  return spreads;
}

}  // namespace

Summary determinedSummary(Rows& rows, const Terms& terms, bool penalised) {
  Summary summary = summarise(rows, {terms}, penalised ? Purpose::part : Purpose::curve);
  if (!summary.aliased.empty()) {
    // The features keep a column, of zeros, for each aliased term.
    const std::vector<int> aliased = std::move(summary.aliased);
    summary = summarise(rows, {terms}, Purpose::part);
    for (const int term : aliased) dropTerm(summary.factor, term);
    summary.conditioning = conditioningOf(summary.factor, terms.size());
    summary.aliased = aliased;
  }
  requireDistinct(summary, penalised);
  if (!penalised && !isTrustworthy(summary)) {
    fail(ErrorCode::illConditioned,
         {"The rows barely tell the terms of degree ", terms.degree(), " apart. Use a lower one."});
  }
  return summary;
}

FeatureMap orthogonalMap(Basis basis, const Factor& factor, double rows) {
  const int size = factor.size();
  // Doubles lose the condition number's digits of orthogonality.
  FeatureMap map{std::move(basis), Factor(size, conditioningOf(factor, size).number() > 1e5)};
  const Dd inverseRoot = 1 / squareRoot(Dd(rows));
  for (int column = 0; column < size; ++column) {
    for (int row = 0; row <= column; ++row) map.whitening.set(row, column, factor.at(row, column) * inverseRoot);
  }
  return map;
}

FeatureMap featureMap(Rows& rows, const Terms& terms, BasisKind kind) {
  if (kind != BasisKind::raw && rows.census().used == 0) {
    fail(ErrorCode::notEnoughData, {"This basis is set up on the data, but no row is complete."});
  }
  if (kind == BasisKind::orthogonal) {
    Summary summary = determinedSummary(rows, terms, false);
    return orthogonalMap(summary.frame.basis(), summary.factor, summary.census.used);
  }
  const bool zScored = kind == BasisKind::standardized || kind == BasisKind::hermite;
  const std::vector<InputSpread> spreads = zScored ? spreadsOf(rows) : std::vector<InputSpread>();
  FeatureMap map{{terms, std::vector<Axis>(terms.inputs())}};
  for (int input = 0; input < terms.inputs(); ++input) {
    const int degree = terms.highestPower(input);
    Axis& axis = map.basis.axes[input];
    if (kind == BasisKind::raw) {
      axis = powerAxis(0, 1, degree);
    } else if (zScored) {
      axis = (kind == BasisKind::hermite ? hermiteAxis : standardAxis)(spreads[input].mean, spreads[input].deviation,
                                                                       degree);
    } else {
      axis = (kind == BasisKind::legendre ? legendreAxis : chebyshevAxis)(rows.census().x[input], degree);
      if (kind == BasisKind::scaled) axis = powerAxis(axis.centre, axis.scale, degree);
    }
  }
  return map;
}

Model curveOf(const FeatureMap& map, std::span<const double> parameters) {
  ModelState state = handSetModel(map.basis, parameters);
  if (map.whitens()) {
    state.curve.coefficients = solveUpper(map.whitening, std::move(state.curve.coefficients));
    state.curve.precise = map.whitening.precise();
  }
  return Model(std::move(state));
}

std::vector<double> parametersOf(const FeatureMap& map, const Model& curve) {
  const Curve& state = curve.state().curve;
  std::vector<Dd> values = convert(express(state.frame.basis(), map.basis), state.coefficients, map.basis.size());
  if (map.whitens()) values = timesUpper(map.whitening, values);
  std::vector<double> parameters(values.size());
  for (std::size_t j = 0; j < values.size(); ++j) parameters[j] = values[j].hi / state.frame.yScale;
  return parameters;
}

FeatureRows::FeatureRows(const FeatureMap& map, int mostRows)
    : map_(map), design_(designOf(map.basis)), rows_(design_, mostRows) {
  if (map.whitening.precise()) wideRows_.emplace(design_, mostRows);
}

Tile<Pair>& FeatureRows::evaluate(const RowBlock& part) {
  Tile<Pair>& tile = rows_.evaluate(part);
  if (wideRows_) {
    Tile<WidePair>& wide = wideRows_->evaluate(part);
    whiten(map_.whitening, wide);
    for (int j = 0; j < map_.basis.size(); ++j) {
      for (int i = 0; i < tile.pairs(); ++i) tile[j][i] = wide[j][i].hi;
    }
  } else if (map_.whitens()) {
    whiten(map_.whitening, tile);
  }
  return tile;
}

void copyRows(const Tile<Pair>& tile, int first, double* out, std::ptrdiff_t stride) {
  const int pairs = tile.pairs();
  for (int j = first; j + 1 < tile.columns(); ++j) {
    const Pair* column = tile[j];
    double* to = out + (j - first);
    for (int i = 0; i < pairs; ++i, to += 2 * stride) {
      to[0] = column[i][0];
      to[stride] = column[i][1];
    }
  }
}

}  // namespace polyreg
