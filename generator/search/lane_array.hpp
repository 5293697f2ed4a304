#pragma once

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <new>

#include "generator/search/lane_kernels.hpp"

namespace stepbase {

// Lanes for every state. Large arrays ask for huge pages: they are read all over, and with small
// pages most of those reads would miss the TLB.
class LaneArray {
 public:
  // Makes it `states` long and all zeros.
  void clear(std::size_t states) {
    constexpr std::size_t huge_page = 2 << 20;
    if (states > capacity_) {
      const std::size_t bytes = states * sizeof(Lanes);
      const std::size_t unit = bytes >= 2 * huge_page ? huge_page : sizeof(Lanes);
      const std::size_t rounded = (bytes + unit - 1) / unit * unit;
      lanes_.reset();
      capacity_ = 0;
      lanes_.reset(static_cast<Lanes*>(std::aligned_alloc(unit, rounded)));
      if (!lanes_) throw std::bad_alloc();
      if (unit == huge_page) madvise(lanes_.get(), rounded, MADV_HUGEPAGE);
      capacity_ = states;
    }
    std::fill_n(lanes_.get(), states, Lanes{});
  }

  [[nodiscard]] Lanes* data() const { return lanes_.get(); }

 private:
  std::unique_ptr<Lanes, void (*)(void*)> lanes_{nullptr, std::free};
  std::size_t capacity_ = 0;
};

}  // namespace stepbase
