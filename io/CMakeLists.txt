find_package(ICU REQUIRED COMPONENTS uc)
find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

ocltune_library(io)
target_include_directories(ocltune_io SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
target_link_libraries(ocltune_io PUBLIC ocltune::tuner_core
                                 PRIVATE fmt::fmt ICU::uc LibArchive::LibArchive ZLIB::ZLIB ${CSV_LIBRARY})
