// Records to and from their tables. Only db/ uses these, always inside a transaction.
#pragma once

#include <string>
#include <vector>

#include "db/series.hpp"
#include "db/sql.hpp"

namespace ocltune::db {

std::int64_t insert_origin(Connection& connection, OriginKind kind, const std::string& source);
std::string origin_name(OriginKind kind, std::int64_t id);
bool has_origin(Connection& connection, std::int64_t id);

std::int64_t insert_series(Connection& connection, std::int64_t origin, const Subject& subject, bool partial);
void insert_measurement(Connection& connection, std::int64_t series, const Measurement& measurement,
                        const std::string& flag);
void insert_finding(Connection& connection, std::int64_t series, const Finding& finding,
                    const std::string& flag);

// `condition` is SQL on the table's columns, written by us.
std::vector<Measurement> select_measurements(Connection& connection, std::int64_t series,
                                             const std::string& condition = "1");

struct StoredFinding : Finding {
  std::int64_t id = 0;
  bool flagged = false;
};
std::vector<StoredFinding> select_findings(Connection& connection, std::int64_t series);

// The ids of the series of exactly this subject, each with its origin's name. Runs made here come last.
std::vector<std::pair<std::int64_t, std::string>> select_series_of(Connection& connection,
                                                                   const Subject& subject);

Filter filter_for(const Subject& subject);
// Whether two subjects of one kernel have the same driver and the same source or library.
bool same_code(const Subject& left, const Subject& right);
// Whether a measurement of one could stand for the other. One name can cover CPUs of any number of cores.
bool same_subject(const Subject& left, const Subject& right);

}  // namespace ocltune::db
