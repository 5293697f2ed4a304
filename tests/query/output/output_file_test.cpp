#include <gmock/gmock.h>

#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

TEST(OutputFiles, AFailedWriteKeepsTheOldFileAndLeavesNoOther) {
  const Scratch folder;
  must(folder, "stepbase-gen boards --size 3x3; seq 1000 9999 >list.txt");
  for (const auto& [command, file] :
       {std::pair{"report --output page.html", "page.html"},
        {"sample ladder --words list.txt --steps 1 --judge leetcode --output-dir .", "01.in"}}) {
    folder.write(file, "the old one");
    const Words before = folder.names();
    expect_refusal(run(folder, std::string("ulimit -f 1; stepbase --quiet ") + command), 3,
                   "cannot write");
    EXPECT_EQ(read_file(folder.path(file)), "the old one");
    EXPECT_EQ(folder.names(), before);
  }
}

TEST(OutputFiles, KeepTheirModeAndLinkAndMayBePipes) {
  const Scratch folder;
  must(folder,
       "stepbase-gen boards --size 2x2; echo old >real.html; chmod 640 real.html; ln -s real.html "
       "link.html");
  const std::string page = must(folder, "stepbase report --output -").out;
  EXPECT_EQ(
      must(folder, "stepbase report --output link.html; readlink link.html; stat -c %a real.html")
          .out,
      "real.html\n640\n");
  EXPECT_EQ(read_file(folder.path("real.html")), page);
  EXPECT_EQ(must(folder, "stepbase report --output /dev/stdout | cat").out, page);
  EXPECT_EQ(must(folder, "{ stepbase report --output /dev/stdout; echo end; } >>log; cat log").out,
            page + "end\n");
}

}  // namespace
}  // namespace stepbase::testing
