#include "db/origins.hpp"

#include <fmt/core.h>

#include "db/sql.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::db {
namespace {

const std::string kSelectOrigins =
    "SELECT kind || '-' || id, source, created, (SELECT count(*) FROM series s JOIN measurements "
    "ON series_id = s.id WHERE origin_id = origins.id) + (SELECT count(*) FROM series s JOIN findings f "
    "ON series_id = s.id WHERE origin_id = origins.id AND f.kind = 'listed') FROM origins ";

Origin read_origin(Query& query) { return {query.text(), query.text(), query.text(), query.integer()}; }

}  // namespace

std::string to_string(OriginKind kind) {
  switch (kind) {
    case OriginKind::kRun:
      return "run";
    case OriginKind::kImport:
      return "import";
    case OriginKind::kSubmission:
      return "submission";
    case OriginKind::kPull:
      return "pull";
  }
  throw std::logic_error("not a kind of origin");
}

std::vector<Origin> list_origins(Database& database) {
  std::vector<Origin> origins;
  database.read([&] {
    Query query(database.connection().prepared(kSelectOrigins + "ORDER BY id"));
    while (query.next()) origins.push_back(read_origin(query));
  });
  return origins;
}

void credit_origin(Database& database, const std::string& name, const std::string& credit) {
  database.write([&] {
    database.connection().execute("UPDATE origins SET credit = ? WHERE kind || '-' || id = ?", credit, name);
  });
}

Origin withdraw(Database& database, std::string_view name) {
  const std::int64_t id = parse_integer(name.substr(name.rfind('-') + 1)).value_or(0);
  Origin origin;
  database.write([&] {
    Connection& connection = database.connection();
    if (Query query(connection.prepared(kSelectOrigins + "WHERE id = ?")); query.bind(id).next()) {
      origin = read_origin(query);
    }
    if (origin.name.empty() || (origin.name != name && std::to_string(id) != name)) {
      throw bad_input(fmt::format("there is no origin '{}'; `ocltune show --origins` lists them", name));
    }
    connection.execute("DELETE FROM origins WHERE id = ?", id);
    connection.execute("DELETE FROM devices WHERE id NOT IN (SELECT device_id FROM series)");
  });
  return origin;
}

}  // namespace ocltune::db
