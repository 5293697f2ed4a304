#include "schema/tables/words/dictionary_rows.hpp"

#include <gmock/gmock.h>

#include "puzzles/ladders/word.hpp"
#include "puzzles/ladders/word_list.hpp"
#include "schema/layout.hpp"
#include "schema/manifest.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

TEST(Letters, KeepConjunctsApartUnderEveryVersionOfUnicode) {
  EXPECT_THAT(letters_of("नमस्ते"), ::testing::ElementsAre("न", "म", "स्", "ते"));
  EXPECT_EQ(length_of("ক্ষ"), 2);
  EXPECT_EQ(length_of("\u1112\u1161\u11AB"), 1);  // a Hangul syllable in its three parts
  EXPECT_EQ(length_of("\U0001F1EE\U0001F1F3\U0001F469\u200D\U0001F4BB"), 2);  // a flag and an emoji
}

TEST(Letters, ADictionaryThatCountedThemOtherwiseOpensWhole) {
  const Scratch folder;
  must(folder, "printf '%s\\n' नमक नमकते cat | stepbase-gen words - --name hindi");
  {
    // As release 1.0.0 stores it under Unicode 15.1, where नमस्ते has three letters.
    Database database(folder.path("stepbase.db"), Database::Access::write, "forged");
    Manifest manifest = read_manifest(database);
    auto& entry = std::get<DictionaryEntry>(manifest.tables[0]);
    const Words three{"cat", "नमक", "नमस्ते"};
    entry.unicode = "";
    entry.lengths[0].words = three.size();
    entry.lengths[0].list_checksum = list_checksum(three, 3);
    database
        .query("UPDATE internal_word_lists SET words = ? WHERE key = ?",
               {text_of_lines(three), key_of(entry.id, 3)})
        .step();
    database.query("INSERT INTO internal_words VALUES (?, ?, 3, 1, 2, NULL)", {entry.id, three[2]})
        .step();
    write_manifest(database, manifest);
  }
  EXPECT_EQ(must(folder, "stepbase ladder नमकते नमस्ते").out, "1\nनमकते -> नमस्ते\n");
  EXPECT_EQ(must(folder, "stepbase targets ladder नमक").out, "नमक\tनमक\t0\n");
  EXPECT_THAT(must(folder, "stepbase-gen verify").out,
              ::testing::HasSubstr("another version of Unicode"));
}

}  // namespace
}  // namespace stepbase::testing
