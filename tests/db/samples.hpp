// Small results for the tests of storage, exchange and the service.
#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <string>
#include <vector>

#include "db/rows.hpp"
#include "db/run_journal.hpp"
#include "db/series_importer.hpp"
#include "kernels/registry.hpp"
#include "tests/support/files.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::test {

inline const DeviceIdentity kHopper{"GPU", "NVIDIA", "SM9.0", "NVIDIA H200"};
inline const DeviceIdentity kOtherHopper{"GPU", "NVIDIA", "SM9.0", "NVIDIA H100"};
inline const DeviceIdentity kAmpere{"GPU", "NVIDIA", "SM8.0", "NVIDIA A100"};
inline const DeviceIdentity kRadeon{"GPU", "AMD", "gfx1030", "Radeon RX 6800"};

inline Configuration axpy(std::int64_t group_size) { return {{"VW", 1}, {"WGS", group_size}, {"WPT", 1}}; }

inline Subject axpy_on(const DeviceIdentity& device, std::int64_t size = 4194304) {
  return {{.identity = device, .driver = "1.0"},
          "clblast",
          "xaxpy",
          1,
          Precision::kSingle,
          {{size, 1, 1}, 1},
          "abc"};
}

// Work-group sizes and their times.
using Times = std::vector<std::pair<std::int64_t, double>>;

// A file as CLBlast's tuner writes it. The values of `times` go into the text as they are.
inline std::string tuner_file(const std::string& device,
                              const std::vector<std::pair<int, std::string>>& times) {
  std::string results;
  for (const auto& [group_size, time] : times) {
    results += std::string(results.empty() ? "" : ",") + "\n" + R"({"kernel": "XaxpyFastest", "time": )" +
               time + R"(, "parameters": {"PRECISION": 32,"VW": 1,"WGS": )" + std::to_string(group_size) +
               R"(,"WPT": 1}})";
  }
  return R"({"kernel_family": "xaxpy", "precision": "32", "arg_n": "4194304", "arg_alpha": "2.00",
"clblast_device_type": "GPU", "clblast_device_vendor": "NVIDIA", "clblast_device_architecture": "SM9.0",
"clblast_device_name": ")" +
         device + R"(", "results": [)" + results + "]}\n";
}

inline std::string error_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  EXPECT_NE(text.find(from), std::string::npos) << from;
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

class StoredResults : public testing::Test {
 protected:
  // A run that screens these, and whose final round goes to the fastest.
  void tune(const Subject& subject, const Times& times) {
    db::RunJournal journal(database, "tune");
    auto best = times.front();
    for (const auto& [group_size, time_ms] : times) {
      journal.record(subject, Measurement{.configuration = axpy(group_size), .time_ms = time_ms});
      if (time_ms < best.second) best = {group_size, time_ms};
    }
    journal.record(subject, Verdict{axpy(best.first), best.second, times.front().second});
  }

  db::ImportCounts import_times(const Subject& subject, const Times& times) {
    db::Series series{subject};
    for (const auto& [group_size, time_ms] : times) {
      series.measurements.push_back({axpy(group_size), Outcome::kOk, Method::kImported, time_ms});
    }
    return take(series);
  }

  db::ImportCounts take(const db::Series& series, db::OriginKind kind = db::OriginKind::kImport) {
    return db::SeriesImporter(database, kind, "file").take([&](const db::SeriesSink& sink) { sink(series); });
  }

  std::vector<Row> winners() { return db::device_rows(database, {}); }

  // The work-group size of the only winner.
  std::int64_t winning_size() {
    const std::vector<Row> rows = winners();
    return rows.size() == 1 ? rows.front().configuration.integer("WGS") : -std::ssize(rows);
  }

  TemporaryFolder folder;
  db::Database database{folder / "results.db", db::Access::kWrite, kernels::catalog()};
};

}  // namespace ocltune::test
