#include "db/series_importer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "db/sources.hpp"
#include "db/tables.hpp"
#include "db/validation.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/libraries.hpp"

namespace ocltune::db {
namespace {

bool is_unknown(const Catalog& catalog, const Subject& subject) {
  return !library_traits(subject.library).is_user_defined &&
         catalog.find(subject.library, subject.kernel) == nullptr;
}

const KernelInfo* known_kernel(const Catalog& catalog, const Subject& subject) {
  const KernelInfo* kernel = catalog.find(subject.library, subject.kernel);
  if (is_unknown(catalog, subject)) {
    throw bad_input(fmt::format("kernel: library '{}' has no kernel '{}' in this version of ocltune",
                                subject.library, subject.kernel));
  }
  if (kernel != nullptr && subject.precision == Precision::kNone) {
    throw bad_input(fmt::format("precision: {} needs one of 16, 32, 64, 3232 and 6464", subject.kernel));
  }
  return kernel;
}

// Only users' kernels have a source, and each needs one. The series must not be empty.
Subject with_source(const Series& series) {
  Subject subject = series.subject;
  if (!library_traits(subject.library).is_user_defined) {
    subject.source.clear();
  } else if (subject.source.empty()) {
    subject.source = stand_in_source(series.measurements.empty() ? series.findings.front().configuration
                                                                 : series.measurements.front().configuration);
  }
  return subject;
}

// Finds the reason, if any, why a result of one series may never win.
class ResultValidator {
 public:
  ResultValidator(const KernelInfo* kernel, const Series& series, bool from_network)
      : kernel_(kernel), series_(series), from_network_(from_network) {
    if (kernel != nullptr) work_ = kernel->work(series.subject.precision, series.subject.problem);
  }

  std::string flag(const Configuration& configuration, std::optional<double> time_ms) const {
    std::string flaw = from_network_ ? flaw_in_text(configuration) : "";
    if (flaw.empty()) flaw = broken_rule(configuration);
    if (!flaw.empty() || !time_ms) return flaw;
    return flaw_in_time(*time_ms, does_the_work(configuration) ? work_ : Work{}, series_.subject);
  }

  std::string flag(const Finding& finding) const {
    const bool timed = finding.kind == FindingKind::kWinner || finding.kind == FindingKind::kFastest;
    std::string flaw = flag(finding.configuration, timed ? std::optional(finding.time_ms) : std::nullopt);
    if (!flaw.empty() || finding.kind != FindingKind::kMember) return flaw;
    if (kernel_ == nullptr || !kernel_->flaw_in_costs || series_.partial)
      return "this kernel has no cost model";
    const Subject& subject = series_.subject;
    if (kernel_->revision != subject.revision) return "";
    return kernel_
        ->flaw_in_costs(subject.precision, kernel_->completed(finding.configuration), finding.costs,
                        subject.device)
        .value_or("");
  }

 private:
  std::string broken_rule(const Configuration& configuration) const {
    const Precision precision = series_.subject.precision;
    if (kernel_ == nullptr || configuration.empty())
      return flaw_in_parameters(nullptr, precision, configuration);
    // The rules of another revision are not known here, and its results never become rows.
    if (kernel_->revision != series_.subject.revision) return "";
    if (!series_.partial) return flaw_in_parameters(kernel_, precision, kernel_->completed(configuration));
    return flaw_in_parameters(kernel_, precision, kernel_->safe_default(precision).with(configuration));
  }

  // The later parts of a split kernel only gather the first part's results.
  bool does_the_work(const Configuration& configuration) const {
    return !series_.partial || kernel_ == nullptr ||
           configuration.find(kernel_->parameter_names.front()) != nullptr;
  }

  const KernelInfo* kernel_;
  const Series& series_;
  bool from_network_;
  Work work_;
};

void count_flag(ImportCounts& counts, const std::string& flag) {
  if (!flag.empty() && counts.flagged++ == 0) counts.first_flag = flag;
}

}  // namespace

SeriesImporter::SeriesImporter(Database& database, OriginKind kind, std::string source)
    : database_(database), kind_(kind), source_(std::move(source)) {}

void SeriesImporter::start_origin(std::string source) {
  source_ = std::move(source);
  origin_ = 0;
}

ImportCounts SeriesImporter::take(const std::function<void(const SeriesSink&)>& produce) {
  ImportCounts counts;
  const std::int64_t committed_origin = origin_;
  try {
    database_.write([&] { produce([&](const Series& series) { store(series, counts); }); });
  } catch (...) {
    origin_ = committed_origin;
    if (counts.new_series > 0) duplicates_.forget();
    throw;
  }
  return counts;
}

void SeriesImporter::store(const Series& series, ImportCounts& counts) {
  // A server may be newer than this program, and its further kernels must not block the rest.
  if (kind_ == OriginKind::kPull && is_unknown(database_.catalog(), series.subject)) {
    unknown_kernels_.insert(series.subject.kernel);
    return;
  }
  const KernelInfo* kernel = known_kernel(database_.catalog(), series.subject);
  const ResultValidator validator(kernel, series, kind_ != OriginKind::kImport);
  if (series.measurements.empty() && series.findings.empty()) return;
  Connection& connection = database_.connection();
  const Subject subject = with_source(series);
  if (const std::string earlier = duplicates_.earlier_origin(connection, subject, series); !earlier.empty()) {
    ++counts.known_series;
    if (counts.origin.empty()) counts.origin = earlier;
    return;
  }
  if (!has_origin(connection, origin_)) origin_ = insert_origin(connection, kind_, source_);
  counts.origin = origin_name(kind_, origin_);
  ++counts.new_series;
  const std::int64_t id = insert_series(connection, origin_, subject, series.partial);

  const Measurement* fastest = nullptr;
  for (const Measurement& measurement : series.measurements) {
    const bool ran = measurement.outcome == Outcome::kOk;
    const std::string flag =
        validator.flag(measurement.configuration, ran ? std::optional(measurement.time_ms) : std::nullopt);
    insert_measurement(connection, id, measurement, flag);
    ++counts.added;
    count_flag(counts, flag);
    if (ran && flag.empty() && measurement.method == Method::kImported &&
        (fastest == nullptr || measurement.time_ms < fastest->time_ms) &&
        !has_side_effect(kernel, subject.precision, measurement.configuration)) {
      fastest = &measurement;
    }
  }
  if (fastest != nullptr) {
    insert_finding(connection, id, {FindingKind::kFastest, fastest->configuration, fastest->time_ms}, "");
  }
  for (const Finding& finding : series.findings) {
    const std::string flag = validator.flag(finding);
    insert_finding(connection, id, finding, flag);
    if (finding.kind == FindingKind::kListed || finding.kind == FindingKind::kMember) ++counts.added;
    if (finding.kind != FindingKind::kPassed && finding.kind != FindingKind::kFailed)
      count_flag(counts, flag);
  }
}

}  // namespace ocltune::db
