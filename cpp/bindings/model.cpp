#include "boundary/calls.hpp"
#include "model/evaluate.hpp"
#include "polyreg/polyreg.hpp"

namespace polyreg::bindings {
namespace {

Model modelFromCoefficients(const std::vector<double>& coefficients) { return Model::fromCoefficients(coefficients); }

Model loadModel(const SavedModel& saved) { return Model::load(saved); }
SavedModel saveModel(const Model& model) { return model.save(); }

Terms modelTerms(const Model& model) { return model.terms(); }
std::vector<BlockLabel> modelBlocks(const Model& model) { return model.blocks(); }
Transforms modelTransforms(const Model& model) { return model.transforms(); }
double fPValue(const Model& model) { return model.fPValue(); }
double chiSquaredPValue(const Model& model) { return model.chiSquaredPValue(); }
std::vector<CoefficientTest> coefficientTests(const Model& model) { return model.coefficientTests(); }
std::vector<Range> coefficientIntervals(const Model& model, double level) { return model.coefficientIntervals(level); }
std::vector<double> covariance(const Model& model) { return model.covariance(); }

double predictOne(const Model& model, double x) { return model.predict(x); }
void predict(const Model& model, const Table& points, Sink& sink) { model.predict(points, sink); }
void slope(const Model& model, const Table& points, Sink& sink) { model.slope(points, sink); }
Score score(const Model& model, const Table& table) { return model.score(table); }
double maxError(const Model& model, const Table& table) { return model.maxError(table); }
double diagnose(const Model& model, const Table& table, Sink& sink) { return model.diagnose(table, sink); }

void interval(const Model& model, const Table& points, const BandOptions& options, Sink& sink) {
  model.interval(points, options, sink);
}

// `predictOne` for an image's flat curve, which is in the mailbox. It needs no model, so it is as quick for any number.
double predictSeries(std::size_t length, double x) { return predictFlat({mailbox.data(), length}, x); }

// `predictOne` without the mailbox, which would cost more than the sum. NaN sends the caller the ordinary way.
double predictResident(double serial, double x) {
  const std::shared_ptr<const ModelState> state = Codec<Model>::find(serial);
  return state && state->curve.frame.design.isSeries() && !state->transforms.any() && std::isfinite(x)
             ? Model(state).predict(x)
             : notANumber;
}

}  // namespace

EMSCRIPTEN_BINDINGS(model) {
  declareCall<modelFromCoefficients>("modelFromCoefficients", "coefficients");
  declareCall<loadModel>("loadModel", "saved");
  declareCall<saveModel>("saveModel", "model");
  declareHeader<ModelHeader>("modelHeader");
  declareConstant("savedVersion", savedVersion);

  declareCall<modelTerms>("modelTerms", "model");
  declareCall<modelBlocks>("modelBlocks", "model");
  declareCall<pieces>("pieces", "model");
  declareCall<modelTransforms>("modelTransforms", "model");
  declareCall<fPValue>("fPValue", "model");
  declareCall<chiSquaredPValue>("chiSquaredPValue", "model");
  declareCall<coefficientTests>("coefficientTests", "model");
  declareCall<coefficientIntervals>("coefficientIntervals", "model, level");
  declareCall<covariance>("covariance", "model");

  declareCall<predictOne>("predictOne", "model, x");
  declareDirectCall<predictSeries>("predictSeries");
  declareDirectCall<predictResident>("predictResident");
  declareCall<predict>("predict", "model, points, outputs");
  declareCall<slope>("slope", "model, points, outputs");
  declareCall<interval>("interval", "model, points, options, outputs");
  declareCall<score>("score", "model, table");
  declareCall<maxError>("maxError", "model, table");
  declareCall<lackOfFit>("lackOfFit", "model, table");
  declareCall<diagnose>("diagnose", "model, table, outputs");

  declareCall<integral>("integral", "model, from, to");
  declareCall<extrema>("extrema", "model");
  declareCall<optimum>("optimum", "model, goal, bounds");
  declareCall<inverse>("inverse", "model, readings, options, outputs");
  declareCall<solve>("solve", "model, y, options");
}

}  // namespace polyreg::bindings
