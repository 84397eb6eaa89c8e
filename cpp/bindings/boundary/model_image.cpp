#include "boundary/images.hpp"
#include "fit/fit_rows.hpp"
#include "fit/short_fit.hpp"
#include "model/evaluate.hpp"

namespace polyreg::bindings {
namespace {

constexpr std::size_t headerLength = sizeof(ModelHeader) / sizeof(double);

ModelHeader& addHeader(Mailbox& to) { return *new (to.extend(headerLength)) ModelHeader; }

// What a short series needs beyond the header and the domain, in order.
template <class Visit>
void forEachNumber(ShortSeries& series, const Visit& visit) {
  visit(series.units.yShift);
  visit(series.units.yScale);
  for (int j = 0; j < series.terms; ++j) {
    visit(series.coefficients[j].hi);
    visit(series.coefficients[j].lo);
  }
  double* column = series.factor.data();
  for (int j = 0; j <= series.terms; ++j, column += series.terms + 1) {
    for (int i = 0; i <= j; ++i) visit(column[i]);
  }
}

void writeShort(Mailbox& to, ShortSeries& series) {
  const int terms = series.terms;
  ModelHeader& header = addHeader(to);
  header.statistics = statisticsOf(series);
  header.degree = terms - 1;
  header.flatLength = firstCoefficient + terms;
  header.coefficients = terms;
  header.aliased = 0;
  header.converged = header.inputs = header.isShort = 1;

  const int stateLength = 2 + 2 * terms + (terms + 1) * (terms + 2) / 2;
  double* out = to.extend(firstCoefficient + 2 * terms + 2 + stateLength);
  flatten(series.units, {series.coefficients.data(), series.coefficients.data() + terms}, out);
  out += firstCoefficient + terms;
  for (int j = 0; j < terms; ++j) *out++ = series.plain[j];
  *out++ = series.domain.min;
  *out++ = series.domain.max;
  forEachNumber(series, [&](double number) { *out++ = number; });
}

}  // namespace

Model Image<Model>::read(Mailbox& from) {
  const auto& header = *reinterpret_cast<const ModelHeader*>(from.skip(headerLength));
  from.skip(static_cast<std::size_t>(header.flatLength + header.coefficients));
  const double* domain = from.skip(static_cast<std::size_t>(2 * header.inputs + header.aliased));
  if (header.isShort == 0) return Model(bindings::read<ModelState>(from));
  ShortSeries series;
  series.terms = static_cast<int>(header.coefficients);
  series.rows = header.statistics.n;
  series.skipped = header.statistics.skipped;
  series.domain = {domain[0], domain[1]};
  forEachNumber(series, [&](double& number) { number = from.read(); });
  return modelOf(series);
}

void Image<Model>::write(Mailbox& to, const Model& model) {
  const std::vector<double> flat = flatCurve(model.state());
  const std::vector<double> coefficients = model.coefficients();
  const std::vector<int> aliased = model.aliasedTerms();
  addHeader(to) = {.statistics = model.statistics(),
                   .degree = static_cast<double>(model.degree()),
                   .converged = model.converged() ? 1.0 : 0.0,
                   .flatLength = static_cast<double>(flat.size()),
                   .coefficients = static_cast<double>(coefficients.size()),
                   .inputs = static_cast<double>(model.domain().size()),
                   .aliased = static_cast<double>(aliased.size()),
                   .isShort = 0};
  to.write(flat);
  to.write(coefficients);
  for (const Range& range : model.domain()) bindings::write(to, range);
  for (const int term : aliased) to.write(term);
  bindings::write(to, model.state());
}

void writeFit(Mailbox& to, Rows& rows, const FitOptions& options) {
  if (!isPlainPolynomial(options) || options.transforms.any()) return write(to, fit(rows.table(), options));
  ShortSeries series;
  if (!fitShort(rows, options.degree, series)) return write(to, fitRows(rows, options, false));
  writeResident(to, [&] { writeShort(to, series); });
}

}  // namespace polyreg::bindings
