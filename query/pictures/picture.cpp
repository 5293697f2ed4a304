#include "query/pictures/picture.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "query/pictures/html.hpp"

namespace stepbase {

void Picture::write(Point at, std::string_view anchor, std::string_view text) {
  shapes += formatted(
      R"(<text class="label" x="{:.1f}" y="{:.1f}" text-anchor="{}" font-size="12" fill="{}">{}</text>)",
      at.x, at.y, anchor, paper::ink, escaped(text));
}

void Picture::add(Point at, const Picture& other) {
  shapes += formatted("<g transform=\"translate({:g} {:g})\">{}</g>\n", at.x, at.y, other.shapes);
  width = std::max(width, at.x + other.width);
  height = std::max(height, at.y + other.height);
}

std::string Picture::element(std::string_view css_class) const {
  return formatted(
      R"(<svg class="{0}" viewBox="0 0 {1:g} {2:g}" width="{1:g}" role="img" aria-label="{3}">{4}</svg>)",
      css_class, width, height, escaped(title), shapes);
}

std::string Picture::file() const {
  constexpr double margin = 4;
  return formatted(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="{0} {0} {1:g} {2:g}" width="{1:g}" height="{2:g}" font-family="Helvetica, Arial, sans-serif" role="img">
<title>{3}</title>
<rect x="{0}" y="{0}" width="100%" height="100%" fill="#fff"/>
{4}
</svg>
)",
      -margin, width + 2 * margin, height + 2 * margin, escaped(title), shapes);
}

}  // namespace stepbase
