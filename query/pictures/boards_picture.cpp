#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/error.hpp"
#include "query/pictures/block_shapes.hpp"
#include "query/pictures/html.hpp"
#include "query/pictures/solution_pictures.hpp"

namespace stepbase {
namespace {

constexpr double cell_pitch = 24;  // of the cells
constexpr double radius = 8;       // of a piece
constexpr double border = 4;

std::string cell_shape(Point centre) {
  return formatted("M{:.0f} {:.0f}h22v22h-22z", centre.x - 11, centre.y - 11);
}

std::string vertex_shape(Point centre) {
  return formatted("M{:.0f} {:.0f}a11 11 0 0 0 22 0a11 11 0 0 0 -22 0z", centre.x - 11, centre.y);
}

std::string cells_shape(const std::string& cells, const std::string& walls) {
  return formatted(
      R"(<path class="cell" d="{}" fill="#f1f4f8" stroke="{}" stroke-width="0.6"/><path class="wall" d="{}" fill="{}"/>)",
      cells, paper::line, walls, paper::faint);
}

// A plain piece has no symbol.
std::string piece_shape(Point at, std::optional<char> kind, Labels labels, bool has_moved) {
  const std::string circle = formatted(R"(<circle cx="{:.0f}" cy="{:.0f}" r="{}")", at.x, at.y,
                                       kind ? radius + 1 : radius);
  if (!kind) {
    return formatted(R"({} class="{}" fill="{}"/>)", circle, has_moved ? "moved" : "piece",
                     has_moved ? paper::accent : paper::main);
  }
  const std::string label = label_of(*kind, labels);
  constexpr std::array colours{"#1f63c4", "#b3243c", "#1d7a3e", "#7a3fb0",
                               "#0d747c", "#7a5a12", "#a32a85", "#455164"};
  return formatted(
      R"({} fill="{}"{}/><text x="{:.0f}" y="{:.0f}" text-anchor="middle" font-size="{}" font-weight="bold" fill="#fff">{}</text>)",
      circle, colours[(Board::value_of(*kind) - 1) % colours.size()],
      has_moved ? formatted(R"( class="trace" stroke="{}" stroke-width="2.5")", paper::accent) : "",
      at.x, at.y + 4, label.size() > 1 ? 11 : 12, label);
}

// From the middle of the cell that a piece left, to the piece's edge.
std::string arrow_shape(Point from, Point to) {
  const double tip = std::hypot(to.x - from.x, to.y - from.y) - radius - 2;
  return formatted(
      R"svg(<path class="trace moved" transform="translate({0:.0f} {1:.0f}) rotate({2:.0f})" d="M-5 0H{3:.0f}l-6 -3v6l6 -3" fill="{4}" stroke="{4}" stroke-width="2" stroke-linejoin="round"/>)svg",
      from.x, from.y, std::atan2(to.y - from.y, to.x - from.x) * 180 / std::numbers::pi, tip,
      paper::accent);
}

// Draws the boards of one shape: a rectangle as it is, and a graph clockwise round a circle, from
// the top.
class BoardPainter {
 public:
  BoardPainter(const Board& shape, const Goal& goal, Labels labels) : goal_(goal), labels_(labels) {
    const Graph* graph = goal.rule.graph();
    const double ring = std::max(1.5, shape.width() / 3.6) * cell_pitch;
    const Point size = graph == nullptr
                           ? Point{shape.width() * cell_pitch, shape.height() * cell_pitch}
                           : Point{2 * ring + cell_pitch + border, 2 * ring + cell_pitch + border};
    empty_ = {"", size.x + 2 * border, size.y + 2 * border};
    std::string cells;
    std::string walls;
    for (int row = 0; row < shape.height(); ++row) {
      for (int column = 0; column < shape.width(); ++column) {
        const double angle = 2 * std::numbers::pi * column / shape.width();
        const Point centre = graph == nullptr ? Point{border + (column + 0.5) * cell_pitch,
                                                      border + (row + 0.5) * cell_pitch}
                                              : Point{empty_.width / 2 + ring * std::sin(angle),
                                                      empty_.height / 2 - ring * std::cos(angle)};
        centres_.resize(shape.offset({row, column}) + 1, centre);
        (shape.at({row, column}) == Board::wall ? walls : cells) +=
            graph == nullptr ? cell_shape(centre) : vertex_shape(centre);
      }
    }
    empty_.shapes =
        formatted(
            R"(<rect class="frame" x="1" y="1" width="{:g}" height="{:g}" rx="3" fill="none" stroke="{}"/>)",
            empty_.width - 2, empty_.height - 2, paper::ink) +
        (graph == nullptr ? "" : links_shape(*graph)) + cells_shape(cells, walls) +
        (graph == nullptr ? target_shapes(goal, grid) : "");
  }

  // The board is the path's after that many steps.
  [[nodiscard]] Picture paint(const BoardPath& path, const Board& board, std::size_t step) const {
    const Move move = step == 0 ? Move() : path.moves[step - 1];
    Picture picture = empty_;
    picture.title = board.spelling();
    if (goal_.rule.rigid()) {
      constexpr double exit_room = 9;
      picture.shapes +=
          block_shapes(board, goal_, step == 0 ? std::nullopt : std::optional(move), grid);
      Picture framed{picture.title, picture.width + 2 * exit_room, picture.height + 2 * exit_room};
      framed.add({exit_room, exit_room}, picture);
      return framed;
    }
    for (int offset = 0; offset < std::ssize(centres_); ++offset) {
      const char cell = board.spelling()[offset];
      if (!Board::is_piece(cell)) continue;
      picture.shapes +=
          piece_shape(centres_[offset], board.is_plain() ? std::nullopt : std::optional(cell),
                      labels_, step > 0 && offset == board.offset(move.to));
    }
    if (step > 0) {
      picture.shapes +=
          arrow_shape(centres_[board.offset(move.from)], centres_[board.offset(move.to)]);
    }

    return picture;
  }

 private:
  [[nodiscard]] std::string links_shape(const Graph& graph) const {
    std::string lines;
    for (StateId from = 0; from < graph.size(); ++from) {
      for (const StateId to : graph.neighbours(from)) {
        if (from > to) continue;
        // It bows inwards, clear of the vertices between its ends.
        const bool is_next = to == from + 1 || to - from + 1 == graph.size();
        const double pull = is_next ? 0 : 0.6;
        const auto bend = [&](double start, double end) {
          return std::lerp((start + end) / 2, empty_.width / 2, pull);
        };
        const Point a = centres_[from];
        const Point b = centres_[to];
        lines += formatted("M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}", a.x, a.y, bend(a.x, b.x),
                           bend(a.y, b.y), b.x, b.y);
      }
    }
    return formatted(R"(<path class="frame" d="{}" fill="none" stroke="{}"/>)", lines,
                     paper::faint);
  }

  static constexpr CellGrid grid{{border, border}, cell_pitch};

  const Goal& goal_;
  Labels labels_;
  Picture empty_;
  std::vector<Point> centres_;  // by offset in a spelling
};

std::string caption_of(std::size_t step) { return step == 0 ? "start" : std::to_string(step); }

Picture legend_for(const Board& board, const Goal& goal, Labels labels) {
  const Rule& rule = goal.rule;
  Picture legend{"what the signs mean", 0, cell_pitch};
  const auto explain = [&](const std::string& shapes, double width, std::string_view meaning) {
    constexpr double letter_width = 8;
    Picture entry{"", width + 16 + letter_width * static_cast<double>(meaning.size()), cell_pitch,
                  shapes};
    entry.write({width + 4, 16}, "start", meaning);
    legend.add({legend.width, 0}, entry);
  };
  const std::optional kind =
      board.is_plain() ? std::nullopt : std::optional(std::ranges::max(board.spelling()));
  const Point first{cell_pitch / 2, cell_pitch / 2};
  const Point second{first.x + cell_pitch, first.y};
  const CellGrid grid{{0, 0}, cell_pitch};
  if (rule.rigid()) {
    const Goal other{Board::parse_any("?A/"), rule};
    if (goal.board.has_wildcards()) {
      explain(block_shapes(Board::parse("A/"), other, std::nullopt, grid), cell_pitch,
              "piece to bring");
    }
    explain(block_shapes(Board::parse("BB/"), other, Move{{0, 0}, {0, 1}, 'B'}, grid),
            2 * cell_pitch, "moved");
  } else {
    explain(piece_shape(first, kind, labels, false), cell_pitch, "piece");
    explain(arrow_shape(first, second) + piece_shape(second, kind, labels, true), 2 * cell_pitch,
            "moved");
  }
  if (goal.board.has_wildcards() && rule.graph() == nullptr) {
    explain(target_shapes({Board::parse_any("1?/"), MoveRule::slide}, grid), cell_pitch, "target");
  }
  const std::string cell = rule.graph() == nullptr ? cell_shape(first) : vertex_shape(first);
  explain(cells_shape(cell, ""), cell_pitch, "empty");
  if (board.walls() > 0) explain(cells_shape("", cell), cell_pitch, "wall");
  return legend;
}

}  // namespace

Picture boards_picture(const BoardPath& path, const Goal& goal, Labels labels) {
  const Rule& rule = goal.rule;
  constexpr double text_width = 660;  // of a page
  constexpr double spacing = 12;
  const Board& source = path.start;
  const std::size_t boards = path.moves.size() + 1;
  const std::size_t links = rule.graph() == nullptr ? 0 : rule.graph()->links.size();
  if (boards * (source.spelling().size() + links) > 1'000'000) {
    throw bad_input("a picture of {} like this is past the limit of 1,000,000 cells and links",
                    counted(boards, "board"));
  }
  const BoardPainter painter(source, goal, labels);
  Picture all{formatted("{} from {} to {}", counted(path.moves.size(), "move"), source.spelling(),
                        path.end().spelling())};
  Point at{0, 0};
  path.for_each([&](const Board& position, std::size_t step) {
    Picture board = painter.paint(path, position, step);
    board.height += 18;
    board.write({board.width / 2, board.height - 4}, "middle", caption_of(step));
    if (step > 0 && at.x + board.width > text_width) at = {0, all.height + spacing};
    all.add(at, board);
    at.x += board.width + spacing;
  });
  all.add({0, all.height + spacing}, legend_for(source, goal, labels));
  return all;
}

std::string html_boards(const BoardPath& path, const Goal& goal) {
  constexpr std::size_t shown_at_each_end = 40;
  const Board& source = path.start;
  const std::size_t boards = path.moves.size() + 1;
  const BoardPainter painter(source, goal, Labels::symbols);
  std::string html =
      legend_for(source, goal, Labels::symbols).element("legend") + R"(<ol class="boards">)";
  const bool is_cut = boards > 2 * shown_at_each_end + 1;
  path.for_each([&](const Board& board, std::size_t step) {
    if (!is_cut || step < shown_at_each_end || step >= boards - shown_at_each_end) {
      html += formatted("<li>{}{}</li>\n", painter.paint(path, board, step).element(),
                        caption_of(step));
    } else if (step == shown_at_each_end) {
      html += formatted("<li>{} left out</li>\n", counted(boards - 2 * shown_at_each_end, "move"));
    }
  });
  return html + "</ol>";
}

}  // namespace stepbase
