#pragma once

#include <string>
#include <string_view>

namespace stepbase {

// Shapes have their colours for paper as attributes, and classes by which a page's CSS overrides
// those.
namespace paper {
inline constexpr std::string_view ink = "#1b2330";
inline constexpr std::string_view faint = "#596579";
inline constexpr std::string_view line = "#b9c2d0";
inline constexpr std::string_view main = "#2563c9";
inline constexpr std::string_view accent = "#d9660b";
}  // namespace paper

struct Point {
  double x;
  double y;
};

// A drawing in SVG. Its origin is the top left, and its unit a pixel.
struct Picture {
  // `anchor` is "start", "middle" or "end".
  void write(Point at, std::string_view anchor, std::string_view text);
  // It grows to hold the other.
  void add(Point at, const Picture& other);

  [[nodiscard]] std::string element(std::string_view css_class = "") const;  // for a page
  [[nodiscard]] std::string file() const;

  std::string title;  // what it shows, for those who cannot see it
  double width = 0;
  double height = 0;
  std::string shapes{};
};

}  // namespace stepbase
