#include "input/graphs/graph_file.hpp"

#include <gmock/gmock.h>

#include "puzzles/boards/model/named_graphs.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

// "0-1 0-2", or the error.
std::string links_of(const std::string& name) {
  std::vector<std::string> links;
  const std::string error = error_of([&] {
    const Graph graph = *graph_rule(name, {}).graph();
    for (StateId low = 0; low < graph.size(); ++low) {
      for (const StateId high : graph.neighbours(low)) {
        if (low < high) links.push_back(formatted("{}-{}", low, high));
      }
    }
  });
  return error == "no error" ? joined(links, " ") : error;
}

std::string links_in(const std::string& bytes, const std::string& name = "graph.txt") {
  return links_of(Scratch().write(name, bytes));
}

TEST(GraphFile, EveryOrdinaryFormGivesTheSameGraph) {
  for (const char* text :
       {"0 1\n1 2\n1 3\n",
        "# by NetworkX\n1 3 {}\n1 0 {'weight': 2, 'c': 'a b'}\n2 1 {}\n1 2 {}",
        "10 100 0.5\r\n9 10 1.5 # light\r\n\r\n11 10 2\r\n",
        "1,2,{}\n2,3,{}\n2,4,{}\n",
        "1.0\t2.0\n2\t3\n4\t2\n",
        "\xEF\xBB\xBFSource;Target;Weight\r\n0;1;0,5\r\n1;2;1\r\n1;3;1\r\n;;\r\n",
        ",source,target\n0,d,b\n1,b,a\n2,c,b\n",
        "u,v\n0,1\n1,2\n1,3\n",
        "sep=;\nNew York;\"Rome, Italy\"\nRome, Italy;Oslo\nBern;Rome, Italy\n",
        "My graph\nfrom,to\nz,y\ny,x\nw,y\n",
        "(0, 0) (0, 1) {}\n(0, 1) (0, 2) {}\n(0, 1) (1, 1) {}\n",
        "start end {}\nend a {}\nend b {}\n",
        "a end\nend b\nstart end\n",
        "0 1# c\n1 2#x\n1 3\n",
        "0 1 1,5\n1 2 2,5\n1 3 0,5\n",
        "Node 1,Node 2\nRoom #1,Room #2\nRoom #2,Room #3\nRoom #2,Hall\n",
        "id,u,v\n7,0,1\n8,1,2\n9,1,3\n",
        ",0,1\n0,a,b\n1,b,c\n2,b,d\n",
        "one,other\n0,1\n1,2\n1,3\n",
        "Source,Destination\nAsh,Birch\nBirch,Cedar\nBirch,Elm\n",
        "edge,left,right\ne1,Ash,Birch\ne2,Birch,Cedar\ne3,Birch,Elm\n",
        "Roads of 2024\nFromNodeId\tToNodeId\n0\t1\n1\t2\n1\t3\n",
        "#from to\n0 1\n1 1\n1 2\n1 3\n",
        "2.000e+00 1.000e+01\n2.000e+00 1.000e+00\n2.000e+00 3.000e+00\n",
        "01 02\n02 03\n02 10\n",
        "b é\ne\u0301 B\né c\n",
        "a b\n// a remark\nb c\nb d\n",
        "Java C#\nC# F#\nC# Go\n# a remark\n",
        "Room # 1,Room # 2\nRoom # 2,Hall\nRoom # 2,Yard\n",
        "source,target\n\"#red\",#blue\n\"#blue\",green\ngrey,#blue\n",
        "a{1} b[2]\nb[2] {c}\nb[2] d(4)\n",
        "Ci\n",
        ">>graph6<<Ci\r\n"}) {
    EXPECT_EQ(links_in(text), "0-1 1-2 1-3") << text;
  }
  EXPECT_EQ(links_in("0 2\n1\n"), "0-2");
}

// The example of nauty's own description.
TEST(GraphFile, Graph6IsAsNautyWritesIt) {
  EXPECT_EQ(links_in("DQc\n", "a.g6"), "0-2 0-4 1-3 3-4");
  EXPECT_EQ(graph6_of(graph_of(63, {})).substr(0, 4), "~??~");
  expect_property(30, [] {
    const AnyGraph any = any_graph(70);
    const Graph graph = graph_of(any.vertices, any.links);
    RC_ASSERT(graph_from_graph6(graph6_of(graph)) == graph);
  });
}

TEST(GraphFile, FamiliesHaveTheirLinks) {
  EXPECT_EQ(links_of("path:3"), "0-1 1-2");
  EXPECT_EQ(links_of("cycle:4"), "0-1 0-3 1-2 2-3");
  EXPECT_EQ(links_of("complete:3"), "0-1 0-2 1-2");
  EXPECT_EQ(links_of("hypercube:2"), "0-1 0-2 1-3 2-3");
  EXPECT_EQ(links_of("torus:2x3"), "0-1 0-2 0-3 1-2 1-4 2-5 3-4 3-5 4-5");
}

TEST(GraphFile, WhatCouldBeAnotherGraphIsRefusedWithItsCause) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"5 4\n1 2\n2 3\n3 5\n1 4\n", R"(line 1: "5 4" could count)"},
           {"4 3\n0 1 7\n1 2 7\n1 3 2\n", "could count"},
           {"5\n6\n0 1\n1 2\n2 3\n3 4\n0 2\n1 3\n", "could count"},
           {"0 1 4\n1 0 2\n2 1 3\n3 2 4\n4 0 3\n", "an adjacency list"},
           {"0 1 2 3\n1 2 3\n2 3\n3\n", "an adjacency list"},
           {"0 1 2\n1 2\n", "an adjacency list"},
           {"a b c\nb a d\nc a d\nd b c\n", "an adjacency list"},
           {"1: 2\n2: 3\n", "an adjacency list"},
           {"a,b c\nb,a\nc,a\n", "several vertices in one cell"},
           {"7,0,1\n8,1,2\n9,1,3\n", "an id and a link"},
           {"n,a,b\n7,0,1\n8,1,2\n", "name any other columns"},
           {"\"from\" \"to\"\n\"1\" 2 4\n\"2\" 4 1\n", "row.names = FALSE"},
           {"c four towns\np edge 4 3\ne 1 2\n",
            "line 2: \"p edge 4 3\" begins a graph in the format of DIMACS"},
           {"p tw 3 2\n1 2\n2 3\n", "PACE"},
           {"%%MatrixMarket matrix\n3 3 2\n2 1\n3 2\n", "Matrix Market"},
           {"0 2 3\n2 0 4\n3 4 0\n", "a row of a matrix"},
           {"Oslo Rome\nRome New York\n", "names that hold spaces"},
           {"source,target\n#red,#blue\n#blue,green\ngreen,grey\n",
            "line 2: \"#red,#blue\" could be a comment"},
           {"Ash Elm\nash Oak\nElm Oak\n", "has ash, which could be the vertex Ash"},
           {"5 4\n1 2\n2 3\n3 4\n1 5\n2\n1 4\n2 5\n", "line 1: \"5 4\" could count"},
           {"n m\n5 4\n1 2\n2 3\n3 4\n1 5\n", "line 2: \"5 4\" could count"},
           {"4 3\n10 20\n20 30\n30 40\n", "could count"},
           {"4 3\nA B\nB C\nC D\n", "could be a title"},
           {"e 1 2\ne 2 3\ne 3 4\n", "the only name among numbers"},
           {"Graph 1\n1 2\n2 3\n", "the only name among numbers"},
           {"0.0 1.0 2.0\n1.0 2.0 3.0\n", "an id and a link"},
           {"a b\nb c\nEND\n", "line 3: \"END\" could be a total"},
           {"from,to\n1,2\n2,9\nSumme,9\n", "could be a total"},
           {"source,target\nA-B\nB-C\n", "nor is any other line"},
           {"1 01\n01 001\n", "has 01, which could be the vertex 1"},
           {"Town,Neighbour\nAsh,Birch\nBirch,Elm\n", "could be a title or a header"},
           {"Roads\n0 1\n1 2\n", "could be a title or a header"},
           {"from,to,km\nAsh,Elm,3\nTotal,,3\n", "line 3: \"Total,,3\" could be a total"},
           {"from,to\na,b\nfrom,to\nb,c\n", "line 3: a second header"},
           {"a,b\nfrom,to\nb,c\n", "has links above it"}}) {
    EXPECT_THAT(links_in(text), HasSubstr(cause)) << text;
  }
}

TEST(GraphFile, AHeaderSettlesWhatIsInDoubt) {
  EXPECT_EQ(links_in("source,target\n3 2\n2 1\n1 0\n"), "0-1 1-2 2-3");
  EXPECT_EQ(links_in("source target\n3 2\n2 1\n1 0\n"), "0-1 1-2 2-3");
  EXPECT_EQ(links_in("source target weight\n0 1 4\n1 2 2\n"), "0-1 1-2");
}

TEST(GraphFile, ABoardThatDoesNotFitIsToldWhatWasRead) {
  const Rule rule = graph_rule(Scratch().write("g.txt", "Ash Elm\nElm Oak\nOak Yew\n"), {});
  EXPECT_THAT(error_of([&] { rule.require_fit(Board(1, 3)); }),
              HasSubstr(R"(4 vertices were read, beginning with "Ash", "Elm", "Oak")"));
}

TEST(GraphFile, WhatIsNoBoardIsRefusedWithItsCause) {
  EXPECT_THAT(links_in("DQc\nDQc\n"), HasSubstr("line 2: a second graph"));
  EXPECT_THAT(links_in("DQ\n", "a.g6"), HasSubstr("has 3 characters, not 2"));
  EXPECT_THAT(links_in(":Fa@x^\n"), HasSubstr("not graph6"));
  EXPECT_THAT(links_in("New York Oslo {}\n"), HasSubstr("names that hold spaces"));
  for (const char* other : {"0,1,0\n1,0,1\n0,1,0\n", "a -> b\n", "(0, 1)\n(1, 2)\n", "0-1\n1-2\n",
                            "graph [\n node [\n", "<?xml version='1.0'?>\n"}) {
    EXPECT_THAT(links_in(other), HasSubstr("is no link")) << other;
  }
  EXPECT_THAT(links_in("# nothing\n"), HasSubstr("holds no graph"));
  EXPECT_THAT(links_of("cycle:5000"), HasSubstr("from 1 to 4,096"));
  EXPECT_THAT(links_of("torus:99x99"), HasSubstr("1 to 4,096 vertices"));
  EXPECT_THAT(links_of("complete:4000"), HasSubstr("100,000 links"));
  EXPECT_THAT(links_of("wheel:5"), HasSubstr("there is no graph"));
}

}  // namespace

}  // namespace stepbase::testing
