#include "results/import.hpp"

#include "kernels/registry.hpp"
#include "tests/fuzz/fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ocltune;
  return fuzz::feed(data, size, [](std::string_view content) {
    static db::Database database("build/fuzz/import.db", db::Access::kWrite, kernels::catalog());
    db::SeriesImporter series_importer(database, db::OriginKind::kSubmission, "fuzz");
    const results::ImportOptions options{.kind = db::OriginKind::kSubmission,
                                         .hints = {.kernel = "kernel", .device = {.name = "device"}}};
    results::Importer(database, options, [](const results::FileReport&) {
    }).import_content(series_importer, "fuzz", std::string(content));
  });
}
