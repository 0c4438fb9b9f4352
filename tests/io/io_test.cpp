#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "io/archives.hpp"
#include "io/csv.hpp"
#include "io/encoding.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::io {
namespace {

using testing::HasSubstr;

// "line:cell|cell " for each row under the header that has an "m", or the refusal.
std::string rows_of(const std::string& text) {
  try {
    auto reader = CsvReader::after_header(text, [](const auto& cells) { return contains(cells, "m"); });
    if (!reader) return "no header";
    std::string rows;
    while (const auto row = reader->next())
      rows += std::to_string(row->line) + ":" + joined(row->cells, "|") + " ";
    return rows;
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(Csv, FindsTheHeaderAndItsDelimiterAndCountsLines) {
  EXPECT_EQ(rows_of("m,n\n1, 2\n\n\"a\nb\",\"c\"\"d\"\n5,6"), "2:1|2 4:a\nb|c\"d 6:5|6 ");
  EXPECT_EQ(rows_of("\"My, run\";\r\n\r\n\"m\";\"n\"\r\n1,5;2;\r\n;;\r\n"), "4:1,5|2 ");
  EXPECT_EQ(rows_of("m\tn\r\t27\" screen\r"), "2:|27\" screen ");
  EXPECT_EQ(rows_of("a,b\n1,2\n"), "no header");
}

TEST(Csv, AStrayQuoteNeverSwallowsRows) {
  EXPECT_THAT(rows_of("m,n\n1,\"slow\" run\n2,x\n3,\"fast\" run\n"),
              HasSubstr("line 2: a quote is not closed"));
  EXPECT_THAT(rows_of("m,n\n1,\"slow"), HasSubstr("line 2: a quote is not closed"));
  EXPECT_THAT(rows_of("m\n" + std::string(300, ',')),
              HasSubstr("line 2: more than the limit of 256 columns"));
}

TEST(Csv, WritesFormulasAsTextAndReadsThemBack) {
  const std::vector<std::string> cells = {"=1+1", "+a", "-b", "@c", "'=d", "'e", "-1.5", "x,\"y"};
  EXPECT_EQ(csv_line(cells), "'=1+1,'+a,'-b,'@c,''=d,'e,-1.5,\"x,\"\"y\"\n");
  EXPECT_EQ(rows_of("m\n" + csv_line(cells)), "2:" + joined(cells, "|") + " ");
}

TEST(Encoding, FollowsTheByteOrderMark) {
  for (const std::string& bytes : {std::string("é"), std::string("\xef\xbb\xbfé"),
                                   std::string("\xff\xfe\xe9\0", 4), std::string("\xfe\xff\0\xe9", 4)}) {
    EXPECT_EQ(to_utf8(bytes), "é");
  }
  EXPECT_TRUE(is_utf8("é"));
  EXPECT_FALSE(is_utf8("caf\xe9"));
}

TEST(Archives, GiveBackTheirFiles) {
  const std::vector<NamedFile> files = {{"b/é.json", "one"}, {"empty", ""}, {std::string(150, 'n'), "two"}};
  for (const std::string& content : {make_zip(files), make_tar(files)}) {
    ASSERT_TRUE(is_archive(content));
    ArchiveReader reader(content);
    for (const NamedFile& file : files) {
      const ArchiveReader::Member member = reader.next().value();
      EXPECT_EQ(member.name, file.name);
      EXPECT_EQ(reader.read(member), file.content);
    }
    EXPECT_FALSE(reader.next());
  }
}

TEST(Archives, HoldNoTimeOfWriting) {
  EXPECT_EQ(gzip("a").substr(4, 4), std::string(4, '\0'));
  EXPECT_EQ(make_zip({{"a", "b"}}).substr(10, 4), std::string("\0\0\x21\0", 4)) << "1 January 1980";
  EXPECT_EQ(make_tar({{"a", "b"}}).substr(136, 11), "00000000000");
}

TEST(Archives, NoticeAWrongChecksum) {
  std::string packed = gzip("time 1.5");
  EXPECT_EQ(gunzip(packed, 8), "time 1.5");
  packed[packed.size() - 8] ^= 1;
  EXPECT_THROW(gunzip(packed, 8), Error);

  std::string zip = make_zip({{"a", "time 1.5"}});
  zip[zip.find("PK\7\x08") + 4] ^= 1;
  zip[zip.find("PK\1\2") + 16] ^= 1;
  ArchiveReader reader(zip);
  EXPECT_THROW(reader.read(reader.next().value()), Error);
}

}  // namespace
}  // namespace ocltune::io
