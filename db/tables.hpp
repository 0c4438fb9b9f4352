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

// Adds the device if it is new.
std::int64_t device_id(Connection& connection, const DeviceIdentity& device);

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

// Adds the parameters that the kernel has gained since a configuration of this series was stored.
void complete(const Catalog& catalog, const SeriesHead& head, Configuration& configuration);

// The ids of the series of exactly this subject, each with its origin's name, oldest first.
std::vector<std::pair<std::int64_t, std::string>> select_series_of(Connection& connection,
                                                                   const Subject& subject, Page page = {});

// The subject's kernel, precision and device, from any source.
Filter filter_for(const Subject& subject);

// The hash of the code that runs a configuration, however it was timed.
std::string code_of(const std::string& fingerprint, const Configuration& configuration);
// Whether two subjects of one kernel run a configuration with the same driver and code.
bool same_code(const Subject& left, const Subject& right, const Configuration& configuration);
// Whether a subject runs a configuration with the code of `fingerprint`, and times it the same way.
bool same_fingerprint(const std::string& fingerprint, const Subject& subject,
                      const Configuration& configuration);
// Whether all but the code is the same. One name can cover CPUs of any number of cores, so that is compared
// too.
bool same_setting(const Subject& left, const Subject& right);

}  // namespace ocltune::db
