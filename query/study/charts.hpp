#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/range.hpp"
#include "puzzles/multiples/multiple.hpp"
#include "puzzles/paths/distribution.hpp"
#include "query/pictures/picture.hpp"

namespace stepbase {

struct ChartBar {
  Range values;  // that it stands for
  Count count;

  [[nodiscard]] std::string label() const;  // "7", or "21-40"
};

// Its bars are equally wide, but for a last that the greatest value cuts short, so that their
// heights can be compared.
struct Histogram {
  // The distribution is not empty. With more values than `most_single_bars`, a bar has several.
  Histogram(const Distribution& values, std::string_view its_unit, std::string_view its_items,
            int most_single_bars = 255);

  std::string_view unit;   // what it is over
  std::string_view items;  // what it counts
  std::vector<ChartBar> bars;
  std::optional<ChartBar> tail;  // a long and thin one, which is told and not drawn
};

enum class Scale { linear, log };

// How much of the axis a count takes, from 0 to 1. On a log scale even 1 takes some.
double share_of_axis(double count, double most, Scale scale);

Picture bar_chart(const Histogram& histogram, Scale scale);
// The chart with a switch for its scale, and its numbers. The id is for the switch.
std::string html_histogram(const Histogram& histogram, std::string_view id);

// A column of the heat map: the multiples of a run of n.
struct HeatBand {
  Range ns;
  std::array<std::optional<double>, max_m> mean_digits{};  // by m - 1
};

// Any n between two bands shows as a gap.
Picture heat_map(const std::vector<HeatBand>& bands);

}  // namespace stepbase
