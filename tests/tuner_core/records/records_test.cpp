#include <gtest/gtest.h>

#include "tuner_core/records/error.hpp"
#include "tuner_core/records/measurement.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune {
namespace {

TEST(Precision, ReadsCodesAndNamesInAnyCase) {
  for (const Precision precision : kBlasPrecisions)
    EXPECT_EQ(parse_precision(to_string(precision)), precision);
  EXPECT_EQ(parse_precision("FP64"), Precision::kDouble);
  EXPECT_EQ(parse_precision("Complex_Single"), Precision::kComplexSingle);
  EXPECT_THROW(parse_precision("48"), Error);
  EXPECT_THROW(parse_precision(""), Error);
}

TEST(Size, OneNumberFillsTheKernelsDimensions) {
  EXPECT_EQ(parse_size("010", 2), (Shape{10, 10, 1}));
  EXPECT_EQ(parse_size("10X500x64", 3), (Shape{10, 500, 64}));
  for (const char* size : {"0", "-1", "4x4", "4x4x", "1e3", "2147483648", ""}) {
    EXPECT_THROW(parse_size(size, 3), Error) << size;
  }
}

TEST(Configuration, TextRoundTrips) {
  const Configuration configuration{{"B", 2}, {"A", -1}, {"TYPE", "pair<a,b>\\"}, {"SCALE", "0.50"}};
  EXPECT_EQ(to_string(configuration), "A=-1,B=2,SCALE=0.50,TYPE=pair<a\\,b>\\\\");
  EXPECT_EQ(parse_configuration(to_string(configuration)), configuration);
  EXPECT_THROW(parse_configuration("A=1,A=2"), Error);
  EXPECT_THROW(parse_configuration("A"), Error);
  EXPECT_THROW(configuration.integer("TYPE"), Error);
}

TEST(ContentHash, IsFnv1a) { EXPECT_EQ(content_hash("a"), "af63dc4c8601ec8c"); }

}  // namespace
}  // namespace ocltune
