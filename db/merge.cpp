#include "db/merge.hpp"

#include <SQLiteCpp/Column.h>
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <variant>
#include <vector>

#include "db/opening.hpp"
#include "db/sql.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::db {
namespace {

using Cell = std::variant<std::monostate, std::int64_t, double, std::string, std::vector<unsigned char>>;
using Cells = std::vector<Cell>;

Cell cell_of(const SQLite::Column& column) {
  if (column.isInteger()) return column.getInt64();
  if (column.isFloat()) return column.getDouble();
  if (column.isText()) return column.getString();
  if (column.isNull()) return {};
  const auto* bytes = static_cast<const unsigned char*>(column.getBlob());
  return std::vector(bytes, bytes + column.getBytes());
}

void bind_cell(SQLite::Statement& statement, int place, const Cell& cell) {
  if (const auto* integer = std::get_if<std::int64_t>(&cell)) return statement.bind(place, *integer);
  if (const auto* real = std::get_if<double>(&cell)) return statement.bind(place, *real);
  if (const auto* text = std::get_if<std::string>(&cell)) return statement.bind(place, *text);
  const auto* bytes = std::get_if<std::vector<unsigned char>>(&cell);
  if (bytes == nullptr) return statement.bind(place);
  statement.bind(place, bytes->data(), static_cast<int>(bytes->size()));
}

// A table's rows as plain cells, whatever columns the schema gives it. The id is kept apart.
class TableRows {
 public:
  // `condition` is SQL with one parameter, which chooses the rows for `select`.
  TableRows(Connection& connection, const std::string& table, const std::string& condition) {
    Query query(connection.prepared("SELECT name FROM pragma_table_info(?) WHERE name != 'id'"));
    for (query.bind(table); query.next();) columns_.push_back(query.text());
    const std::string names = "\"" + joined(columns_, "\", \"") + "\"";
    select_ = fmt::format("SELECT id, {} FROM {} WHERE {} ORDER BY id", names, table, condition);
    insert_ = fmt::format("INSERT INTO {} ({}) VALUES ({})", table, names,
                          joined(std::vector<std::string>(columns_.size(), "?"), ", "));
  }

  Cell& at(Cells& cells, const std::string& column) const {
    return cells.at(std::find(columns_.begin(), columns_.end(), column) - columns_.begin());
  }

  std::vector<std::pair<std::int64_t, Cells>> select(Connection& connection, const Cell& chosen) const {
    SQLite::Statement& statement = connection.prepared(select_);
    Query query(statement);
    bind_cell(statement, 1, chosen);
    std::vector<std::pair<std::int64_t, Cells>> rows;
    while (query.next()) {
      Cells& cells = rows.emplace_back(query.integer(), Cells()).second;
      for (int i = 1; i <= std::ssize(columns_); ++i) cells.push_back(cell_of(statement.getColumn(i)));
    }
    return rows;
  }

  std::int64_t insert(Connection& connection, const Cells& cells) const {
    SQLite::Statement& statement = connection.prepared(insert_);
    Query query(statement);
    for (int i = 0; i < std::ssize(cells); ++i) bind_cell(statement, i + 1, cells[i]);
    query.next();
    return connection.handle.getLastInsertRowid();
  }

 private:
  std::vector<std::string> columns_;
  std::string select_;
  std::string insert_;
};

// Ids differ between files, so rows are matched by content. Equal rows are paired off in order, so that a
// repeated measurement is kept as often as it was made.
class RowMatcher {
 public:
  RowMatcher(Connection& target, const TableRows& table, const Cell& chosen)
      : target_(target), table_(table) {
    for (auto& [id, cells] : table.select(target, chosen)) unpaired_.emplace(std::move(cells), id);
  }

  // The id of the row in the target, and whether it had to be added.
  std::pair<std::int64_t, bool> find_or_add(const Cells& cells) {
    const auto match = unpaired_.lower_bound(cells);
    if (match == unpaired_.end() || match->first != cells) return {table_.insert(target_, cells), true};
    return {unpaired_.extract(match).mapped(), false};
  }

 private:
  Connection& target_;
  const TableRows& table_;
  std::multimap<Cells, std::int64_t> unpaired_;
};

class Merger {
 public:
  Merger(Connection& source, Connection& target) : source_(source), target_(target) {}

  std::int64_t merge_origins(const Cell& only_source) {
    RowMatcher matcher(target_, origins_, only_source);
    for (const auto& [id, cells] : origins_.select(source_, only_source)) {
      const auto [target_id, is_new] = matcher.find_or_add(cells);
      merge_series(id, target_id);
      if (is_new) put_later_findings_last(target_id);
    }
    return added_measurements_;
  }

 private:
  void merge_series(std::int64_t source_origin, std::int64_t target_origin) {
    RowMatcher matcher(target_, series_, target_origin);
    for (auto& [id, cells] : series_.select(source_, source_origin)) {
      series_.at(cells, "origin_id") = target_origin;
      Cell& device = series_.at(cells, "device_id");
      device = target_device(std::get<std::int64_t>(device));
      const std::int64_t target_id = matcher.find_or_add(cells).first;
      added_measurements_ += merge_contents(measurements_, id, target_id);
      merge_contents(findings_, id, target_id);
    }
  }

  std::int64_t merge_contents(const TableRows& table, std::int64_t source_series,
                              std::int64_t target_series) {
    RowMatcher matcher(target_, table, target_series);
    std::int64_t added = 0;
    for (auto& [id, cells] : table.select(source_, source_series)) {
      table.at(cells, "series_id") = target_series;
      if (matcher.find_or_add(cells).second) ++added;
    }
    return added;
  }

  std::int64_t target_device(std::int64_t source_id) {
    const auto [known, is_new] = device_ids_.try_emplace(source_id);
    if (is_new)
      known->second = known_devices_.find_or_add(devices_.select(source_, source_id).at(0).second).first;
    return known->second;
  }

  // The finding with the highest id counts as the latest, and an old run must not overrule a newer one.
  void put_later_findings_last(std::int64_t origin) {
    const std::string later =
        "series_id IN (SELECT id FROM series WHERE origin_id IN (SELECT id FROM origins WHERE created > "
        "(SELECT created FROM origins WHERE id = ?1)))";
    const std::int64_t first = target_.integer("SELECT min(id) FROM findings WHERE " + later, origin);
    if (first == 0) return;
    target_.execute("UPDATE findings SET id = id + ?2 WHERE " + later, origin,
                    target_.integer("SELECT max(id) FROM findings") - first + 1);
  }

  Connection& source_;
  Connection& target_;
  const TableRows origins_{target_, "origins", "?1 IS NULL OR source = ?1"};
  const TableRows devices_{target_, "devices", "?1 IS NULL OR id = ?1"};
  const TableRows series_{target_, "series", "origin_id = ?"};
  const TableRows measurements_{target_, "measurements", "series_id = ?"};
  const TableRows findings_{target_, "findings", "series_id = ?"};
  RowMatcher known_devices_{target_, devices_, {}};
  std::map<std::int64_t, std::int64_t> device_ids_;
  std::int64_t added_measurements_ = 0;
};

}  // namespace

std::int64_t merge(Database& source, Database& target, const std::optional<std::string>& only_source) {
  std::int64_t added = 0;
  target.write([&] {
    source.read([&] {
      // The inner transaction would take a failure for the source's, and it is the target that fills a disk.
      try {
        added = Merger(source.connection(), target.connection())
                    .merge_origins(only_source ? Cell(*only_source) : Cell());
      } catch (const SQLite::Exception& failure) {
        const bool is_source = source.connection().handle.getErrorCode() == failure.getErrorCode();
        const std::string& path = (is_source ? source : target).path();
        throw StorageError(explained(failure, path), path);
      }
    });
  });
  return added;
}

}  // namespace ocltune::db
